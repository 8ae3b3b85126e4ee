#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace noso::test {

struct HttpRequest {
  std::string method;
  std::string target;
  std::map<std::string, std::string> headers;  // Names in lower case
  std::string body;
};

struct HttpReply {
  int status = 200;
  std::string body;
  std::map<std::string, std::string> headers;
};

// An HTTP server on a free loopback port. The handler runs on a thread for each request.
class LoopbackServer {
 public:
  explicit LoopbackServer(std::function<HttpReply(const HttpRequest&)> handler);
  LoopbackServer(const LoopbackServer&) = delete;
  LoopbackServer& operator=(const LoopbackServer&) = delete;
  ~LoopbackServer();

  [[nodiscard]] const std::string& url() const { return url_; }
  [[nodiscard]] std::vector<HttpRequest> requests() const;

 private:
  void serve(int connection);

  std::function<HttpReply(const HttpRequest&)> handler_;
  int socket_;
  std::string url_;
  mutable std::mutex mutex_;
  std::vector<HttpRequest> requests_;
  std::thread acceptor_;
};

}  // namespace noso::test
