#include "net/download.h"

#include <curl/curl.h>
#include <fmt/format.h>

#include <memory>

#include "clinical/error.h"

namespace noso::net {
namespace {

std::size_t take(const char* bytes, std::size_t /*one*/, std::size_t count, void* body) {
  constexpr std::size_t largest = std::size_t{256} * 1024 * 1024;
  auto& text = *static_cast<std::string*>(body);
  if (text.size() + count > largest) return 0;
  text.append(bytes, count);
  return count;
}

}  // namespace

std::string download(const std::string& url) {
  const std::unique_ptr<CURL, void (*)(CURL*)> handle{curl_easy_init(), curl_easy_cleanup};
  if (!handle) throw std::bad_alloc{};
  std::string body;
  std::string detail(CURL_ERROR_SIZE, '\0');
  curl_easy_setopt(handle.get(), CURLOPT_URL, url.c_str());
  curl_easy_setopt(handle.get(), CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(handle.get(), CURLOPT_REDIR_PROTOCOLS_STR, url.starts_with("https") ? "https" : "http,https");
  curl_easy_setopt(handle.get(), CURLOPT_FOLLOWLOCATION, 1L);
  curl_easy_setopt(handle.get(), CURLOPT_MAXREDIRS, 5L);
  curl_easy_setopt(handle.get(), CURLOPT_FAILONERROR, 1L);
  curl_easy_setopt(handle.get(), CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(handle.get(), CURLOPT_CONNECTTIMEOUT, 20L);
  curl_easy_setopt(handle.get(), CURLOPT_LOW_SPEED_LIMIT, 100L);
  curl_easy_setopt(handle.get(), CURLOPT_LOW_SPEED_TIME, 60L);
  curl_easy_setopt(handle.get(), CURLOPT_USERAGENT, "noso");
  curl_easy_setopt(handle.get(), CURLOPT_ERRORBUFFER, detail.data());
  curl_easy_setopt(handle.get(), CURLOPT_WRITEFUNCTION, take);
  curl_easy_setopt(handle.get(), CURLOPT_WRITEDATA, &body);
  const CURLcode status = curl_easy_perform(handle.get());
  if (status == CURLE_OK) return body;
  throw InputError{fmt::format("{}: {}", url, detail[0] == '\0' ? curl_easy_strerror(status) : detail.c_str())};
}

std::string resolve_url(const std::string& base, const std::string& link) {
  const std::unique_ptr<CURLU, void (*)(CURLU*)> url{curl_url(), curl_url_cleanup};
  char* text = nullptr;
  if (curl_url_set(url.get(), CURLUPART_URL, base.c_str(), 0) != CURLUE_OK ||
      curl_url_set(url.get(), CURLUPART_URL, link.c_str(), CURLU_ALLOW_SPACE) != CURLUE_OK ||
      curl_url_get(url.get(), CURLUPART_URL, &text, 0) != CURLUE_OK)
    throw InputError{fmt::format("'{}' is no address", link)};
  const std::unique_ptr<char, void (*)(void*)> owned{text, curl_free};
  return owned.get();
}

}  // namespace noso::net
