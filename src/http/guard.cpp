#include "http/guard.h"

#include <fmt/format.h>
#include <openssl/crypto.h>

#include "clinical/error.h"
#include "clinical/strings.h"
#include "net/url.h"
#include "page/page.h"

namespace noso::http {
namespace {

bool is_allowed_host(const std::string& header, const Settings& settings) {
  if (header.find_first_of("@/\\?#") != std::string::npos) return false;
  const std::string name = net::host_of("http://" + header);
  // A page can point its own name at this machine, but it cannot own an address.
  const bool is_address = name.starts_with('[') || (!name.empty() && std::ranges::none_of(name, is_letter));
  return net::is_loopback("http://" + header) || (is_address && !settings.token.empty()) ||
         std::ranges::count(settings.hosts, name, lower) > 0;
}

bool is_listed_origin(const Request& request, const Settings& settings) {
  return std::ranges::count(settings.origins, lower(request.header("origin")), lower) > 0;
}

bool has_token(const Request& request, const std::string& token) {
  constexpr std::string_view scheme = "bearer ";
  const std::string given = request.header("authorization");
  return given.size() == scheme.size() + token.size() && lower(given).starts_with(scheme) &&
         CRYPTO_memcmp(&given[scheme.size()], token.data(), token.size()) == 0;
}

}  // namespace

void check_settings(const Settings& settings) {
  const std::string& address = settings.address;
  if (settings.token.empty() && address != "::1" && !net::is_loopback("http://" + address))
    throw InputError{fmt::format("{} can be reached from other machines, so it needs a token in NOSO_TOKEN", address)};
  if (!settings.token.empty() && settings.token.size() < 16) throw InputError{"the token needs 16 characters or more"};
  for (const std::string& origin : settings.origins) {
    if (net::host_of(origin).empty() || std::ranges::count(origin, '/') != 2)
      throw InputError{fmt::format("'{}' is no origin; write it as https://example.org, with no path", origin)};
  }
}

std::optional<Response> refusal_of(const Request& request, const Settings& settings) {
  const std::string host = lower(request.header("host"));
  if (!is_allowed_host(host, settings)) return error_response(403, "that Host is not allowed; --allow-host adds one");
  const std::string origin = lower(request.header("origin"));
  const bool is_own = origin == "http://" + host || origin == "https://" + host;
  if (!origin.empty() && !is_own && !is_listed_origin(request, settings))
    return error_response(403, "that Origin is not allowed; --allow-origin adds one");
  // A browser's preflight never has the token, and the page must load before it can ask for one.
  const bool is_public = request.method == "OPTIONS" || request.path == "/health" || page::file_at(request.path);
  if (settings.token.empty() || is_public || has_token(request, settings.token)) return std::nullopt;
  Response refusal = error_response(401, "send the server's token as 'Authorization: Bearer TOKEN'");
  refusal.headers.emplace_back("WWW-Authenticate", "Bearer");
  return refusal;
}

Keyed<std::string> safety_headers(const Request& request, const Settings& settings) {
  Keyed<std::string> headers{
      {"Content-Security-Policy",
       "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
      {"X-Content-Type-Options", "nosniff"},
      {"Referrer-Policy", "no-referrer"},
      {"Cache-Control", "no-store"}};
  if (!is_listed_origin(request, settings)) return headers;
  headers.emplace_back("Access-Control-Allow-Origin", request.header("origin"));
  if (request.method != "OPTIONS") return headers;
  headers.emplace_back("Access-Control-Allow-Methods", "GET, POST, DELETE");
  headers.emplace_back("Access-Control-Allow-Headers",
                       "Authorization, Content-Type, X-Run-Id, MCP-Protocol-Version, Mcp-Method, Mcp-Name");
  return headers;
}

}  // namespace noso::http
