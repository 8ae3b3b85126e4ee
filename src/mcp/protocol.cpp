#include "mcp/protocol.h"

#include <fmt/format.h>

#include <istream>

#include "clinical/strings.h"
#include "mcp/tools.h"
#include "serial/access.h"

namespace noso::mcp {
namespace {

namespace json = boost::json;
using serial::member;
using serial::string_in;

constexpr std::string_view stateless_version = "2026-07-28";
constexpr auto handshake_versions =
    std::to_array<std::string_view>({"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"});
constexpr std::string_view version_key = "io.modelcontextprotocol/protocolVersion";
constexpr std::string_view capabilities_key = "io.modelcontextprotocol/clientCapabilities";
constexpr std::string_view instructions =
    "noso is a deterministic clinical reasoning engine, and not a medical device. Pass notes word for word, and read "
    "'not_read' in each result. Never drop a critical value or a can't-miss warning.";

enum class Code : std::int16_t {
  parse_error = -32700,
  invalid_request = -32600,
  unknown_method = -32601,
  invalid_params = -32602,
  header_mismatch = -32020,
  unknown_version = -32022
};

class Refusal : public std::runtime_error {
 public:
  Refusal(Code why, const std::string& message, int http_status = 400, std::string asked = "")
      : std::runtime_error{message}, code{why}, status{http_status}, requested{std::move(asked)} {}

  Code code;
  int status;
  std::string requested;  // The version that is not supported
};

json::array all_versions() {
  json::array versions(handshake_versions.begin(), handshake_versions.end());
  versions.emplace(versions.begin(), stateless_version);
  return versions;
}

json::object server_info() { return {{"name", "noso"}, {"version", api::version()}}; }
json::object capabilities() { return {{"tools", json::object{}}}; }

Reply refusal_reply(const json::value& id, const Refusal& refusal) {
  json::object error{{"code", static_cast<int>(refusal.code)}, {"message", refusal.what()}};
  if (refusal.code == Code::unknown_version)
    error["data"] = {{"supported", all_versions()}, {"requested", refusal.requested}};
  return {refusal.status, serial::text_of(json::object{{"jsonrpc", "2.0"}, {"id", id}, {"error", std::move(error)}})};
}

json::object text_result(std::string_view text) {
  return {{"content", json::array{json::object{{"type", "text"}, {"text", text}}}}};
}

class Request {
 public:
  Request(const json::value& message, api::Host& host, const Headers* headers)
      : method_{string_in(member(message, "method"))},
        params_{member(message, "params")},
        meta_{member(params_, "_meta")},
        host_{host},
        headers_{headers},
        is_stateless_{
            !member(meta_, version_key).is_null() || method_ == "server/discover" ||
            (headers != nullptr && headers->protocol_version == stateless_version && method_ != "initialize")} {}

  // As JSON.
  [[nodiscard]] std::string result() const {
    is_stateless_ ? check_envelope() : check_version_header();
    std::string structured;
    json::object fields = method_ == "tools/call" ? call_tool(structured) : dispatch();
    if (is_stateless_) mark_stateless(fields);
    std::string text = serial::text_of(fields);
    if (!structured.empty()) text.insert(text.size() - 1, R"(,"structuredContent":)" + structured);
    return text;
  }

 private:
  // In the era of the handshake, a well-formed request gets 200 even for an error.
  [[nodiscard]] int status_of(int stateless_status) const { return is_stateless_ ? stateless_status : 200; }

  void mark_stateless(json::object& fields) const {
    fields["resultType"] = "complete";
    fields["_meta"] = json::object{{"io.modelcontextprotocol/serverInfo", server_info()}};
    if (method_ == "tools/call") return;
    fields["ttlMs"] = 3'600'000;
    fields["cacheScope"] = "public";
  }

  void check_version_header() const {
    if (headers_ == nullptr || headers_->protocol_version.empty() || method_ == "initialize") return;
    if (!contains(handshake_versions, headers_->protocol_version))
      throw Refusal{Code::unknown_version, "unsupported protocol version", 400, headers_->protocol_version};
  }

  void check_envelope() const {
    const std::string version{string_in(member(meta_, version_key))};
    if (version.empty() || !member(meta_, capabilities_key).is_object())
      throw Refusal{Code::invalid_params, fmt::format("_meta must hold {} and {}", version_key, capabilities_key)};
    if (headers_ != nullptr && headers_->protocol_version != version)
      throw Refusal{Code::header_mismatch, "MCP-Protocol-Version is missing, or unlike the message"};
    if (version != stateless_version)
      throw Refusal{Code::unknown_version, "unsupported protocol version", 400, version};
    if (headers_ == nullptr) return;
    if (headers_->method != method_)
      throw Refusal{Code::header_mismatch, "Mcp-Method is missing, or unlike the message"};
    if (method_ == "tools/call" && headers_->name != string_in(member(params_, "name")))
      throw Refusal{Code::header_mismatch, "Mcp-Name is missing, or unlike the message"};
  }

  [[nodiscard]] json::object dispatch() const {
    if (method_ == "tools/list") {
      json::array listed;
      for (const api::Operation& tool : tools()) listed.emplace_back(listing_of(tool));
      return {{"tools", std::move(listed)}};
    }
    if (method_ == "server/discover")
      return {{"supportedVersions", all_versions()}, {"capabilities", capabilities()}, {"instructions", instructions}};
    if (method_ == "ping" && !is_stateless_) return {};
    if (method_ != "initialize" || is_stateless_)
      throw Refusal{Code::unknown_method, fmt::format("there is no method '{}'", method_), status_of(404)};
    const std::string_view wanted = string_in(member(params_, "protocolVersion"));
    return {{"protocolVersion", contains(handshake_versions, wanted) ? wanted : handshake_versions.front()},
            {"capabilities", capabilities()},
            {"serverInfo", server_info()},
            {"instructions", instructions}};
  }

  // `structured` is given the JSON that the tool wrote, unless it fails.
  [[nodiscard]] json::object call_tool(std::string& structured) const {
    const std::string_view name = string_in(member(params_, "name"));
    const auto tool = std::ranges::find(tools(), name, &api::Operation::name);
    if (tool == tools().end()) throw Refusal{Code::invalid_params, fmt::format("there is no tool '{}'", name), 200};
    const json::value& arguments = member(params_, "arguments");
    if (!arguments.is_null() && !arguments.is_object())
      throw Refusal{Code::invalid_params, "'arguments' must be an object", 200};
    try {
      api::Call call{host_};
      structured = tool->run(arguments.is_null() ? json::object{} : arguments.get_object(), call);
      // Clients of the handshake's era take only an object.
      if (structured.starts_with('[')) structured = R"({"results":)" + structured + "}";
      return text_result(structured);
    } catch (const std::exception& failure) {
      json::object result = text_result(failure.what());
      result["isError"] = true;
      return result;
    }
  }

  std::string_view method_;
  const json::value& params_;
  const json::value& meta_;
  api::Host& host_;
  const Headers* headers_;
  bool is_stateless_;
};

Reply answer_one(const json::value& message, api::Host& host, const Headers* headers) {
  const json::value& id = member(message, "id");
  const bool has_id = id.is_string() || id.is_int64() || id.is_uint64();
  const json::object* object = message.if_object();
  const bool is_rpc = member(message, "jsonrpc") == "2.0";
  const bool has_method = member(message, "method").is_string();
  // A notification, or a response to a request that this server never makes.
  if (is_rpc && (has_method ? !object->contains("id") : object->contains("result") || object->contains("error")))
    return {202};
  if (!is_rpc || !has_method || !has_id)
    return refusal_reply(has_id ? id : json::value{},
                         {Code::invalid_request, "expected a JSON-RPC 2.0 request with a method and an id"});
  try {
    const std::string result = Request{message, host, headers}.result();
    return {200, fmt::format(R"({{"jsonrpc":"2.0","id":{},"result":{}}})", serial::text_of(id), result)};
  } catch (const Refusal& refusal) {
    return refusal_reply(id, refusal);
  }
}

}  // namespace

Reply answer(std::string_view message, api::Host& host, const Headers* headers) {
  constexpr std::size_t most_in_batch = 100;
  const json::value parsed = serial::parse_or_null(message);
  if (parsed.is_null()) return refusal_reply({}, {Code::parse_error, "it is not JSON, or is nested too deeply"});
  if (!parsed.is_array()) return answer_one(parsed, host, headers);
  if (parsed.get_array().empty() || parsed.get_array().size() > most_in_batch)
    return refusal_reply({}, {Code::invalid_request, fmt::format("a batch holds 1 to {} messages", most_in_batch)});
  std::vector<std::string> bodies;
  for (const json::value& each : parsed.get_array()) bodies.push_back(answer_one(each, host, headers).body);
  std::erase(bodies, "");
  return bodies.empty() ? Reply{202} : Reply{200, "[" + join(bodies, ",") + "]"};
}

void serve(std::istream& input, const std::function<void(std::string_view)>& write, api::Host& host) {
  constexpr std::size_t most_mib = 16;
  std::string line;
  for (std::istreambuf_iterator<char> at{input}, end; at != end;) {
    line.clear();
    for (; at != end && *at != '\n'; ++at) {
      if (line.size() <= most_mib << 20U) line += *at;
    }
    if (at != end) ++at;
    if (trim(line).empty()) continue;
    const Reply reply =
        line.size() > most_mib << 20U
            ? refusal_reply({}, {Code::invalid_request, fmt::format("a message may have {} MiB", most_mib)})
            : answer(line, host);
    if (!reply.body.empty()) write(reply.body + "\n");
  }
}

}  // namespace noso::mcp
