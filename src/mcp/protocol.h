#pragma once

#include <iosfwd>

#include "api/host.h"

// The Model Context Protocol, with and without its handshake. It keeps no session in either era.
namespace noso::mcp {

// Those of Streamable HTTP that must agree with the message. One that is absent is empty.
struct Headers {
  std::string protocol_version;
  std::string method;
  std::string name;
};

struct Reply {
  int status = 200;  // For HTTP
  std::string body;  // Empty where nothing is to be answered
};

// `headers` is null over stdio.
Reply answer(std::string_view message, api::Host& host, const Headers* headers = nullptr);

// A message a line, until the input ends.
void serve(std::istream& input, const std::function<void(std::string_view)>& write, api::Host& host);

}  // namespace noso::mcp
