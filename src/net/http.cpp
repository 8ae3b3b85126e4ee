#include "net/http.h"

#include <curl/curl.h>
#include <fmt/format.h>

#include <memory>

#include "clinical/limits.h"
#include "clinical/strings.h"
#include "net/url.h"

namespace noso::net {
namespace {

struct Reception {
  Response response;
  std::size_t most_bytes = 0;
  std::size_t header_lines = 0;
  std::string excess;
};

std::size_t take_body(const char* bytes, std::size_t /*one*/, std::size_t count, void* into) {
  Reception& reception = *static_cast<Reception*>(into);
  if (reception.response.body.size() + count > reception.most_bytes) {
    reception.excess = limits::over_size(reception.most_bytes, "its answer");
    return 0;
  }
  reception.response.body.append(bytes, count);
  return count;
}

std::size_t take_header(const char* bytes, std::size_t /*one*/, std::size_t count, void* into) {
  Reception& reception = *static_cast<Reception*>(into);
  if (++reception.header_lines > limits::reply_headers) {
    reception.excess =
        fmt::format("its answer is over the limit of {} headers", fmt::group_digits(limits::reply_headers));
    return 0;
  }
  const std::string_view line{bytes, count};
  if (const std::size_t colon = line.find(':'); colon != std::string_view::npos)
    reception.response.headers[lower(line.substr(0, colon))] = trim(line.substr(colon + 1));
  return count;
}

int is_cancelled(void* cancellation, curl_off_t /*to_get*/, curl_off_t /*got*/, curl_off_t /*to_send*/,
                 curl_off_t /*sent*/) {
  return static_cast<const Cancellation*>(cancellation)->is_cancelled() ? 1 : 0;
}

// One for each thread, so that its connections are used again.
CURL* fresh_handle() {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  thread_local const std::unique_ptr<CURL, void (*)(CURL*)> handle{curl_easy_init(), curl_easy_cleanup};
  if (started != CURLE_OK || !handle) throw std::bad_alloc{};
  curl_easy_reset(handle.get());
  return handle.get();
}

void set_route(CURL* curl, const Request& request) {
  curl_easy_setopt(curl, CURLOPT_URL, request.url.c_str());
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(curl, CURLOPT_REDIR_PROTOCOLS_STR, request.url.starts_with("https") ? "https" : "http,https");
  curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, request.is_download ? 1L : 0L);
  curl_easy_setopt(curl, CURLOPT_MAXREDIRS, 5L);
  // What is meant for this machine must not leave it through a proxy.
  if (is_loopback(request.url)) curl_easy_setopt(curl, CURLOPT_PROXY, "");
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 20L);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(request.timeout * 1000));
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, request.timeout > 0 ? 0L : 100L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, 60L);
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "noso");
}

}  // namespace

std::string Response::header(const std::string& name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? "" : found->second;
}

Response send(const Request& request, const Cancellation& cancellation) {
  cancellation.check();
  CURL* curl = fresh_handle();
  Reception reception{.most_bytes = request.is_download ? limits::file_bytes : limits::reply_bytes};
  std::string detail(CURL_ERROR_SIZE, '\0');
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers{curl_slist_append(nullptr, "Expect:"),
                                                                   curl_slist_free_all};
  for (const auto& [name, value] : request.headers)
    curl_slist_append(headers.get(), fmt::format("{}: {}", name, value).c_str());
  set_route(curl, request);
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
  if (request.body) {
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body->data());
    curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body->size()));
  }
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, detail.data());
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_body);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reception);
  curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, take_header);
  curl_easy_setopt(curl, CURLOPT_HEADERDATA, &reception);
  curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
  curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, is_cancelled);
  curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &cancellation);
  const CURLcode outcome = curl_easy_perform(curl);
  long status = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  // The handle must not keep pointers into this frame.
  curl_easy_reset(curl);
  if (outcome == CURLE_ABORTED_BY_CALLBACK) throw Cancelled{};
  if (!reception.excess.empty()) return {.failure = reception.excess};
  reception.response.status = static_cast<int>(status);
  if (outcome == CURLE_OK) return std::move(reception.response);
  constexpr std::array passing{CURLE_OPERATION_TIMEDOUT, CURLE_GOT_NOTHING, CURLE_SEND_ERROR,  CURLE_RECV_ERROR,
                               CURLE_PARTIAL_FILE,       CURLE_HTTP2,       CURLE_HTTP2_STREAM};
  return {.failure = detail[0] == '\0' ? curl_easy_strerror(outcome) : detail.substr(0, detail.find('\0')),
          .may_pass = contains(passing, outcome)};
}

std::string download(const std::string& url) {
  Response response = send({.url = url, .is_download = true});
  if (response.status == 0) throw InputError{fmt::format("{}: {}", url, response.failure)};
  if (response.status >= 400) throw InputError{fmt::format("{}: it answered with status {}", url, response.status)};
  return std::move(response.body);
}

}  // namespace noso::net
