#include "api/base64.h"

#include <openssl/evp.h>

#include "clinical/strings.h"

namespace noso::api {

std::optional<std::string> from_base64(std::string_view text) {
  std::vector<unsigned char> coded{text.begin(), text.end()};
  std::erase_if(coded, is_space);
  const auto padding = coded.end() - std::ranges::find(coded, '=');
  std::vector<unsigned char> bytes(coded.size() + 1);
  const int size = EVP_DecodeBlock(bytes.data(), coded.data(), static_cast<int>(coded.size()));
  if (size < padding || padding > 2) return std::nullopt;
  return std::string{bytes.begin(), bytes.begin() + size - padding};
}

}  // namespace noso::api
