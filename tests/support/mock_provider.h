#pragma once

#include <boost/json/value.hpp>
#include <deque>

#include "service/models.h"
#include "support/loopback_server.h"

namespace noso::test {

inline constexpr auto test_key = "not-a-real-key";
// The variable that the mocks' settings name holds `test_key` in every test process.
inline constexpr auto test_key_variable = "NOSO_TEST_KEY";

struct Asked {
  std::string role;  // Empty for Anthropic, which is not told
  std::string system;
  std::string question;  // The user's last turn
  boost::json::value schema;
};

// A provider that refuses, as the real one is documented to, each request that breaks its rules.
class MockProvider {
 public:
  MockProvider(Provider provider, std::function<std::string(const Asked&)> answer);

  // For the next requests, whatever they are.
  void queue(HttpReply reply);
  [[nodiscard]] HttpReply completion(const std::string& text, const std::string& stop = "") const;

  [[nodiscard]] ModelSettings settings() const;
  [[nodiscard]] Models models() const { return open_models(settings()); }
  [[nodiscard]] std::vector<HttpRequest> requests() const { return server_.requests(); }
  [[nodiscard]] const std::string& url() const { return server_.url(); }

 private:
  HttpReply reply_to(const HttpRequest& request);

  Provider provider_;
  std::function<std::string(const Asked&)> answer_;
  std::mutex mutex_;
  std::deque<HttpReply> queued_;
  LoopbackServer server_;
};

}  // namespace noso::test
