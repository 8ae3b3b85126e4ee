#include "http/served.h"

#include <arpa/inet.h>
#include <unistd.h>

#include <boost/json/parse.hpp>

namespace noso::test {
namespace {

http::Settings on_any_port(http::Settings settings) {
  settings.port = 0;
  return settings;
}

}  // namespace

Served::Served(http::Settings settings, ModelSettings models)
    : host_{Engine{}, folder_.path() / "noso.db", std::move(models)},
      server_{host_, on_any_port(std::move(settings))},
      url_{server_.url()},
      thread_{[this] { server_.run(stop_); }} {}

net::Response Served::send(const std::string& path, const std::optional<std::string>& body, Headers headers,
                           const Cancellation& leaving) const {
  headers.emplace("Content-Type", "application/json");
  return net::send({url_ + path, std::move(headers), body, 60}, leaving);
}

boost::json::value Served::json(const std::string& path, const std::optional<std::string>& body) const {
  const net::Response response = send(path, body);
  if (response.status != 200) throw std::runtime_error{response.failure + response.body};
  return boost::json::parse(response.body);
}

std::string Served::exchange(const std::string& bytes) const {
  const int connection = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(static_cast<std::uint16_t>(std::stoi(url_.substr(url_.rfind(':') + 1))));
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  std::string received;
  if (connect(connection, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0 &&
      write(connection, bytes.data(), bytes.size()) >= 0) {
    std::array<char, 4096> part{};
    for (ssize_t count = 0; (count = read(connection, part.data(), part.size())) > 0;)
      received.append(part.data(), static_cast<std::size_t>(count));
  }
  close(connection);
  return received;
}

void Served::stop() {
  stop_.cancel();
  if (thread_.joinable()) thread_.join();
}

}  // namespace noso::test
