#include "clinical/utf8.h"

#include <array>

namespace noso {

std::size_t utf8_length(std::string_view text) {
  if (text.empty()) return 0;
  const auto first = static_cast<unsigned char>(text[0]);
  if (first < 0x80) return 1;
  const std::size_t length = 2U + (first >= 0xE0 ? 1U : 0U) + (first >= 0xF0 ? 1U : 0U);
  if (first < 0xC0 || first > 0xF4 || text.size() < length) return 0;
  char32_t point = first & (0x7FU >> length);
  for (const char c : text.substr(1, length - 1)) {
    const auto byte = static_cast<unsigned char>(c);
    if ((byte & 0xC0U) != 0x80U) return 0;
    point = (point << 6U) | (byte & 0x3FU);
  }
  constexpr auto least_by_length = std::to_array<char32_t>({0, 0, 0x80, 0x800, 0x10000});
  const bool is_surrogate = point >= 0xD800 && point <= 0xDFFF;
  return point >= least_by_length.at(length) && point <= 0x10FFFF && !is_surrogate ? length : 0;
}

bool is_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = static_cast<unsigned char>(text[at]) < 0x80 ? 1 : utf8_length(text.substr(at));
    if (length == 0) return false;
    at += length;
  }
  return true;
}

}  // namespace noso
