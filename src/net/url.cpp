#include "net/url.h"

#include <curl/curl.h>
#include <fmt/format.h>

#include <memory>

#include "clinical/error.h"
#include "clinical/strings.h"

namespace noso::net {
namespace {

// Empty if the addresses, each read from the one before, make none.
std::string part_of(std::initializer_list<const std::string*> steps, CURLUPart part) {
  const std::unique_ptr<CURLU, void (*)(CURLU*)> url{curl_url(), curl_url_cleanup};
  for (const std::string* step : steps) {
    if (curl_url_set(url.get(), CURLUPART_URL, step->c_str(), CURLU_ALLOW_SPACE) != CURLUE_OK) return "";
  }
  char* text = nullptr;
  if (curl_url_get(url.get(), part, &text, 0) != CURLUE_OK) return "";
  const std::unique_ptr<char, void (*)(void*)> owned{text, curl_free};
  return owned.get();
}

}  // namespace

std::string resolve_url(const std::string& base, const std::string& link) {
  std::string url = part_of({&base, &link}, CURLUPART_URL);
  if (url.empty()) throw InputError{fmt::format("'{}' is no address", link)};
  return url;
}

std::string host_of(const std::string& url) {
  return url.starts_with("http://") || url.starts_with("https://") ? lower(part_of({&url}, CURLUPART_HOST)) : "";
}

bool is_loopback(const std::string& url) {
  const std::string host = host_of(url);
  return host == "localhost" || host == "[::1]" || (host.starts_with("127.") && std::ranges::none_of(host, is_letter));
}

std::string percent_encoded(std::string_view text) {
  const std::unique_ptr<char, void (*)(void*)> encoded{
      curl_easy_escape(nullptr, std::string{text}.c_str(), static_cast<int>(text.size())), curl_free};
  return encoded.get();
}

std::string percent_decoded(std::string_view text) {
  int size = 0;
  const std::unique_ptr<char, void (*)(void*)> decoded{
      curl_easy_unescape(nullptr, std::string{text}.c_str(), static_cast<int>(text.size()), &size), curl_free};
  return {decoded.get(), static_cast<std::size_t>(size)};
}

}  // namespace noso::net
