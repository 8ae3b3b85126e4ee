#include "http/router.h"

#include <fmt/format.h>

#include <future>

#include "api/base64.h"
#include "clinical/strings.h"
#include "http/ag_ui.h"
#include "http/cds_hooks.h"
#include "http/fields.h"
#include "http/openapi.h"
#include "mcp/protocol.h"
#include "page/page.h"

namespace noso::http {
namespace {

Response wrong_method(const std::string& allowed) {
  Response response = error_response(405, "this route takes " + allowed);
  response.headers.emplace_back("Allow", allowed);
  return response;
}

// Waits for a run, and stops it if the client leaves or time runs out. Gives whether time did.
bool supervise(const std::future<Response>& run, Cancellation& cancellation, Client& client, bool is_streamed,
               double timeout) {
  using Clock = std::chrono::steady_clock;
  const auto start = Clock::now();
  auto last_sign = start;
  bool is_late = false;
  while (run.wait_for(std::chrono::milliseconds{50}) != std::future_status::ready) {
    is_late = Clock::now() - start > std::chrono::duration<double>{timeout};
    if (is_late || client.is_gone()) cancellation.cancel();
    if (is_streamed && Clock::now() - last_sign > std::chrono::seconds{10}) {
      client.stream(":\n\n");
      last_sign = Clock::now();
    }
  }
  return is_late;
}

}  // namespace

Response Router::answer(const Request& request, Client& client, std::string_view& route) try {
  const auto only = [&](const std::string& method, std::string_view name, const auto& respond) -> Response {
    route = name;
    return request.method == method ? respond() : wrong_method(method);
  };
  const std::string& path = request.path;
  if (request.method == "OPTIONS") return {204};
  if (const auto file = page::file_at(path))
    return only("GET", "page", [&] { return Response{200, std::string{file->bytes}, std::string{file->type}}; });
  if (path == "/health")
    return only("GET", "health",
                [] { return Response{200, fmt::format(R"({{"status":"ok","version":"{}"}})", api::version())}; });
  if (path == "/openapi.json") return only("GET", "openapi", [] { return Response{200, openapi_description()}; });
  if (path == "/cds-services") return only("GET", "cds_discovery", cds_discovery);
  if (path == cds_service_path) return only("POST", "cds_cards", [&] { return cds_cards(request, host_->engine()); });
  if (path == "/mcp") return only("POST", "mcp", [&] { return answer_mcp(request); });
  return answer_api(request, client, route);
} catch (const std::exception&) {
  return current_failure();
}

Response Router::answer_api(const Request& request, Client& client, std::string_view& route) {
  std::vector<std::string> allowed;
  for (const api::Operation& operation : api::operations()) {
    if (!match_path(operation.path, request.path)) continue;
    add_once(allowed, std::string{operation.method});
    if (operation.method != request.method) continue;
    route = operation.name;
    if (operation.is_long) return run_long(operation, request, client);
    api::Call call{*host_};
    return {200, operation.run(fields_of(request, operation), call)};
  }
  return allowed.empty() ? error_response(404, "there is no such route; /openapi.json lists them")
                         : wrong_method(join(allowed));
}

Response Router::answer_mcp(const Request& request) {
  constexpr std::string_view opening = "=?base64?";
  mcp::Headers headers{request.header("mcp-protocol-version"), request.header("mcp-method"),
                       request.header("mcp-name")};
  if (std::string& name = headers.name; name.starts_with(opening) && name.ends_with("?="))
    name = api::from_base64(name.substr(opening.size(), name.size() - opening.size() - 2)).value_or("");
  mcp::Reply reply = mcp::answer(request.body, *host_, &headers);
  return {reply.status, std::move(reply.body)};
}

Response Router::run_long(const api::Operation& operation, const Request& request, Client& client) {
  const std::unique_ptr<std::atomic<std::size_t>, void (*)(std::atomic<std::size_t>*)> counted{
      &runs_, [](auto* runs) { --*runs; }};
  if (++runs_ > settings_->max_runs) return error_response(503, "too many runs are under way");
  boost::json::object fields = fields_of(request, operation);
  RunNames names = unwrap_agent_input(fields, operation);
  if (names.run.empty()) names.run = request.header("x-run-id");
  if (names.run.empty()) names.run = store::Store::new_run_id();
  if (names.thread.empty()) names.thread = names.run;

  Cancellation cancellation;
  const api::Host::Running running{*host_, names.run, cancellation};
  api::Call call{*host_, &cancellation};
  std::optional<EventStream> events;
  if (lower(request.header("accept")).find("text/event-stream") != std::string::npos) {
    events.emplace(client, names);
    call.on_state = [&](const std::string& state) { events->state(state); };
    call.on_step = [&](const auto&... step) { events->step(step...); };
  }
  auto run = std::async(std::launch::async, [&]() -> Response {
    try {
      std::string result = operation.run(std::move(fields), call);
      cancellation.check();
      return {200, std::move(result)};
    } catch (const std::exception&) {
      return current_failure();
    }
  });
  const bool is_late = supervise(run, cancellation, client, events.has_value(), settings_->run_timeout);
  Response response = run.get();
  if (is_late && response.status != 200)
    response =
        error_response(504, fmt::format("the run took over {} s; --run-timeout allows more", settings_->run_timeout));
  if (events) events->finish(response);
  return response;
}

}  // namespace noso::http
