#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace noso::http {

struct Settings {
  std::string address = "127.0.0.1";
  std::uint16_t port = 8790;  // 0 for any that is free
  std::string token;
  std::vector<std::string> hosts;    // Names under which it may be reached, beside loopback's
  std::vector<std::string> origins;  // Other sites whose pages may call it
  std::size_t max_body_mib = 16;
  std::size_t max_connections = 256;
  std::size_t max_runs = 64;    // Long ones, at once
  double request_timeout = 30;  // Seconds to send a request, to take an answer, or to stay idle
  double run_timeout = 3600;
  // Given a line for each request. It names the route, and holds nothing that a client wrote.
  std::function<void(const std::string&)> log;
};

}  // namespace noso::http
