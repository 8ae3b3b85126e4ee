#pragma once

#include <map>
#include <optional>
#include <string>

#include "clinical/cancellation.h"

namespace noso::net {

struct Request {
  std::string url;
  std::map<std::string, std::string> headers;
  std::optional<std::string> body;  // It is a POST if there is one
  double timeout = 0;               // Seconds for the whole exchange; with 0, only a stalled one ends
  bool is_download = false;         // It follows redirects, and may be larger than a reply
};

struct Response {
  int status = 0;                              // 0 if no answer came
  std::map<std::string, std::string> headers;  // Names in lower case
  std::string body;
  std::string failure;    // Why no answer came
  bool may_pass = false;  // That failure is of a kind that another try may not meet

  [[nodiscard]] std::string header(const std::string& name) const;
};

// Over http or https, with TLS verified. Throws only Cancelled.
Response send(const Request& request, const Cancellation& cancellation = {});

// The body at an address. Throws InputError for any failure, a status of 400 or more included.
std::string download(const std::string& url);

}  // namespace noso::net
