#pragma once

#include <boost/json/value.hpp>
#include <thread>

#include "http/server.h"
#include "net/http.h"
#include "support/support.h"

namespace noso::test {

// A server on a free loopback port, with its own store.
class Served {
 public:
  explicit Served(http::Settings settings = {}, ModelSettings models = {});
  Served(const Served&) = delete;
  Served& operator=(const Served&) = delete;
  ~Served() { stop(); }

  using Headers = std::map<std::string, std::string>;
  // A POST if there is a body.
  [[nodiscard]] net::Response send(const std::string& path, const std::optional<std::string>& body = {},
                                   Headers headers = {}, const Cancellation& leaving = {}) const;
  // Throws unless the status is 200.
  [[nodiscard]] boost::json::value json(const std::string& path, const std::optional<std::string>& body = {}) const;
  // All that comes back for some bytes, until the server closes.
  [[nodiscard]] std::string exchange(const std::string& bytes) const;
  void stop();

 private:
  TemporaryFolder folder_;
  api::Host host_;
  http::Server server_;
  std::string url_;
  Cancellation stop_;
  std::thread thread_;
};

}  // namespace noso::test
