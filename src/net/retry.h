#pragma once

#include <functional>

#include "net/http.h"

namespace noso::net {

struct RetryPolicy {
  std::size_t retries = 4;
  double first_wait = 0.5;                        // Seconds; it doubles each time
  std::function<bool(const Response&)> is_final;  // For failures that look passing and are not
  std::function<void()> before_each;
};

// The seconds that the server asks a client to wait, if it does.
std::optional<double> wait_asked(const Response& response);

// Tries again after a time-out, a broken connection, 408, 409, 429 or 5xx, and gives the last response. A server that
// asks for a wait of over five minutes is not tried again.
Response send_patiently(const Request& request, const RetryPolicy& policy, const Cancellation& cancellation);

}  // namespace noso::net
