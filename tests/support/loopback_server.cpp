#include "support/loopback_server.h"

#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

#include "clinical/strings.h"

namespace noso::test {
namespace {

bool read_more(int connection, std::string& bytes) {
  std::array<char, 16384> buffer{};
  const ssize_t count = read(connection, buffer.data(), buffer.size());
  if (count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(count));
  return count > 0;
}

std::optional<HttpRequest> read_request(int connection) {
  std::string bytes;
  while (bytes.find("\r\n\r\n") == std::string::npos) {
    if (!read_more(connection, bytes)) return std::nullopt;
  }
  const std::size_t end = bytes.find("\r\n\r\n");
  const auto lines = split(std::string_view{bytes}.substr(0, end), '\n');
  const auto start = split(lines.front(), ' ');
  HttpRequest request{std::string{start.at(0)}, std::string{start.at(1)}, {}, bytes.substr(end + 4)};
  for (const std::string_view line : std::span{lines}.subspan(1))
    request.headers[lower(line.substr(0, line.find(':')))] = trim(line.substr(line.find(':') + 1));
  const std::size_t size =
      request.headers.contains("content-length") ? std::stoul(request.headers["content-length"]) : 0;
  while (request.body.size() < size) {
    if (!read_more(connection, request.body)) return std::nullopt;
  }
  return request;
}

}  // namespace

LoopbackServer::LoopbackServer(std::function<HttpReply(const HttpRequest&)> handler)
    : handler_{std::move(handler)}, socket_{socket(AF_INET, SOCK_STREAM, 0)} {
  // A client that timed out has gone before its reply is written.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  auto* general = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (socket_ < 0 || bind(socket_, general, size) != 0 || listen(socket_, 64) != 0 ||
      getsockname(socket_, general, &size) != 0)
    throw std::runtime_error{"no loopback port is free"};
  url_ = fmt::format("http://127.0.0.1:{}", ntohs(address.sin_port));
  acceptor_ = std::thread{[this] {
    std::vector<std::thread> workers;
    for (int connection = 0; (connection = accept(socket_, nullptr, nullptr)) >= 0;)
      workers.emplace_back([this, connection] { serve(connection); });
    for (std::thread& worker : workers) worker.join();
  }};
}

LoopbackServer::~LoopbackServer() {
  // Linux wakes `accept` on the first of these, and macOS on the second.
  shutdown(socket_, SHUT_RDWR);
  close(socket_);
  acceptor_.join();
}

std::vector<HttpRequest> LoopbackServer::requests() const {
  const std::lock_guard lock{mutex_};
  return requests_;
}

void LoopbackServer::serve(int connection) {
  if (const auto request = read_request(connection)) {
    {
      const std::lock_guard lock{mutex_};
      requests_.push_back(*request);
    }
    const HttpReply reply = handler_(*request);
    std::string bytes =
        fmt::format("HTTP/1.1 {} X\r\nConnection: close\r\nContent-Length: {}\r\n", reply.status, reply.body.size());
    for (const auto& [name, value] : reply.headers) bytes += fmt::format("{}: {}\r\n", name, value);
    bytes += "\r\n" + reply.body;
    for (std::string_view rest = bytes; !rest.empty();) {
      const ssize_t count = send(connection, rest.data(), rest.size(), MSG_NOSIGNAL);
      rest.remove_prefix(count <= 0 ? rest.size() : static_cast<std::size_t>(count));
    }
  }
  close(connection);
}

}  // namespace noso::test
