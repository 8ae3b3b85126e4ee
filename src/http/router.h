#pragma once

#include <atomic>

#include "api/operation.h"
#include "http/message.h"
#include "http/settings.h"

namespace noso::http {

// Answers requests that the guard has let in. Threads may share it.
class Router {
 public:
  // Both must outlive it.
  Router(api::Host& host, const Settings& settings) : host_{&host}, settings_{&settings} {}

  // If the client was streamed to, only the status counts. `route` is set to a name that is safe to log.
  Response answer(const Request& request, Client& client, std::string_view& route);

 private:
  Response answer_api(const Request& request, Client& client, std::string_view& route);
  Response answer_mcp(const Request& request);
  Response run_long(const api::Operation& operation, const Request& request, Client& client);

  api::Host* host_;
  const Settings* settings_;
  std::atomic<std::size_t> runs_ = 0;
};

}  // namespace noso::http
