#include "net/retry.h"

#include <curl/curl.h>

#include <random>

#include "clinical/strings.h"

namespace noso::net {
namespace {

bool may_pass(const Response& response) {
  if (response.status == 0) return response.may_pass;
  if (response.status < 400) return false;
  if (const std::string advice = response.header("x-should-retry"); !advice.empty()) return advice == "true";
  return response.status >= 500 || contains(std::array{408, 409, 429}, response.status);
}

}  // namespace

std::optional<double> wait_asked(const Response& response) {
  if (const auto milliseconds = to_number(response.header("retry-after-ms"))) return *milliseconds / 1000;
  const std::string after = response.header("retry-after");
  if (const auto seconds = to_number(after)) return seconds;
  const std::time_t date = curl_getdate(after.c_str(), nullptr);
  return date < 0 ? std::nullopt : std::optional{std::difftime(date, std::time(nullptr))};
}

Response send_patiently(const Request& request, const RetryPolicy& policy, const Cancellation& cancellation) {
  constexpr double longest_wait = 300;
  constexpr double longest_backoff = 30;
  std::random_device random;
  double backoff = policy.first_wait;
  for (std::size_t tries = 0;; ++tries) {
    if (policy.before_each) policy.before_each();
    Response response = send(request, cancellation);
    // The jitter keeps threads that failed together from coming back together.
    const double wait = wait_asked(response).value_or(backoff * std::uniform_real_distribution{0.75, 1.0}(random));
    if (tries == policy.retries || !may_pass(response) || wait > longest_wait ||
        (policy.is_final && policy.is_final(response)))
      return response;
    cancellation.sleep(wait);
    backoff = std::min(2 * backoff, longest_backoff);
  }
}

}  // namespace noso::net
