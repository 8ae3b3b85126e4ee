#include <fmt/format.h>

#include <csignal>
#include <iostream>

#include "cli/console.h"
#include "cli/model_use.h"
#include "clinical/strings.h"
#include "http/server.h"
#include "mcp/protocol.h"

namespace noso::cli {

int serve(const Arguments& arguments) {
  constexpr std::array served_roles{AgentRole::diagnostician, AgentRole::coder, AgentRole::orchestrator};
  api::Host host{Engine{arguments.overlays}, arguments.store, models_for(arguments, served_roles).settings()};
  http::Settings settings = arguments.server;
  settings.token = trim(environment("NOSO_TOKEN"));
  std::mutex logging;
  if (arguments.log) {
    settings.log = [&](const std::string& line) {
      const std::lock_guard lock{logging};
      complain(line);
    };
  }
  http::Server server{host, settings};
  // A store that cannot be used is better found now than by the first request.
  complain(host.coder("").warnings());
  catch_interruption(SIGINT);
  catch_interruption(SIGTERM);
  print(fmt::format("noso is at {}\n", server.url()));
  server.run(interruption());
  return exit_ok;
}

int serve_mcp(const Arguments& arguments) {
  api::Host host{Engine{arguments.overlays}, arguments.store, load_model_settings(arguments.model.config)};
  mcp::serve(std::cin, print, host);
  return exit_ok;
}

}  // namespace noso::cli
