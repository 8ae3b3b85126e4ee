// One message of the Model Context Protocol, through the tool that it calls to its reply.

#include <curl/curl.h>

#include "checks.h"
#include "mcp/protocol.h"

// In place of libcurl's own, so that no input can make a tool ask PubMed or a model.
extern "C" CURLcode curl_easy_perform(CURL* /*curl*/) { return CURLE_COULDNT_CONNECT; }

void noso::fuzz::try_input(const std::string& bytes) {
  static api::Host host{Engine{}, {}, {}};
  const mcp::Headers headers{"2026-07-28", "tools/call", "diagnose"};
  const mcp::Reply reply = mcp::answer(bytes, host, bytes.size() % 8 == 0 ? &headers : nullptr);
  if (!reply.body.empty()) require_json(reply.body);
  require(reply.body.find('\n') == std::string::npos, "a reply is one line", reply.body);
}
