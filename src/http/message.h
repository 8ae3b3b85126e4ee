#pragma once

#include <string>

#include "clinical/members.h"

namespace noso::http {

struct Request {
  std::string method;
  std::string path;  // Still percent-encoded
  std::string query;
  Keyed<std::string> headers;  // With their names in lower case
  std::string body;

  // Empty if there is none.
  [[nodiscard]] std::string header(std::string_view name) const {
    const std::string* value = value_at(headers, name);
    return value == nullptr ? "" : *value;
  }
};

struct Response {
  int status = 200;
  std::string body;
  std::string type = "application/json";
  Keyed<std::string> headers;
};

// {"error": MESSAGE, "code": a word for the status}
Response error_response(int status, const std::string& message);
// For the exception that is being handled.
Response current_failure();

// The other end of a request that takes long. Threads may share it.
class Client {
 public:
  virtual ~Client() = default;
  // Whether it has hung up, or the server is stopping.
  virtual bool is_gone() = 0;
  // The first call begins an event stream, in place of any response.
  virtual void stream(std::string_view text) = 0;
};

}  // namespace noso::http
