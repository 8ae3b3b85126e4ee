#include "llm/endpoint.h"

#include <fmt/format.h>

#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "net/url.h"
#include "serial/access.h"

namespace noso::llm {
namespace {

std::string key_for(const ModelChoice& choice, const ModelSettings& settings) {
  const Dialect& dialect = dialect_of(choice.provider);
  const auto own = settings.providers.find(choice.provider);
  const bool is_named = own != settings.providers.end() && !own->second.key_variable.empty();
  std::string variable = is_named ? own->second.key_variable : std::string{dialect.key_variable};
  std::string key{trim(environment(variable.c_str()))};
  if (own != settings.providers.end() && !own->second.key.empty()) {
    variable = "the key";
    key = trim(own->second.key);
  }
  if (key.empty() && (is_named || !dialect.is_local))
    throw InputError{fmt::format("{} needs its key in the variable {}", name_of(choice.provider), variable)};
  if (std::ranges::any_of(key, [](char c) { return c <= ' ' || c > '~'; }))
    throw InputError{fmt::format("{} holds a space or an odd character, which no key does", variable)};
  if (!dialect.is_local && !choice.base_url.starts_with("https://") && !net::is_loopback(choice.base_url))
    throw InputError{fmt::format("{} would go to another machine unencrypted; use an https address", variable)};
  return key;
}

std::string only_model_at(const Endpoint& endpoint, const Cancellation& cancellation) {
  const net::Response response = net::send(listing_request(endpoint), cancellation);
  if (response.status != 200)
    throw InputError{fmt::format("{}: {}", label_of(endpoint.choice), describe_failure(response, endpoint))};
  const boost::json::value body = serial::parse_or_null(response.body);
  std::vector<std::string> names;
  for (const boost::json::value& model : serial::as_list(serial::member(body, "data")))
    names.emplace_back(serial::string_in(serial::member(model, "id")));
  if (names.size() == 1) return names.front();
  throw InputError{fmt::format("name a model with --model; {} has {}", label_of(endpoint.choice),
                               names.empty() ? "none" : join(names))};
}

}  // namespace

Endpoint endpoint_for(AgentRole role, const ModelSettings& settings, const Cancellation& cancellation) {
  Endpoint endpoint{settings.choice_for(role)};
  ModelChoice& choice = endpoint.choice;
  const Dialect& dialect = dialect_of(choice.provider);
  if (choice.base_url.empty()) choice.base_url = dialect.base_url;
  while (choice.base_url.ends_with('/')) choice.base_url.pop_back();
  // An address is printed and stored, so it must hold no secret.
  if (net::host_of(choice.base_url).empty() || choice.base_url.find_first_of("@?#") != std::string::npos)
    throw InputError{fmt::format("the address of {} must be http or https, with no password or query, as {} is",
                                 name_of(choice.provider), dialect.base_url)};
  if (std::ranges::count(choice.base_url, '/') == 2) choice.base_url += "/v1";
  if (choice.provider == Provider::anthropic && choice.temperature) throw InputError{"anthropic takes no temperature"};
  if (choice.model.empty() && !dialect.is_local)
    throw InputError{fmt::format("name a model of {} with --model", name_of(choice.provider))};
  endpoint.key = key_for(choice, settings);
  if (choice.model.empty()) choice.model = only_model_at(endpoint, cancellation);
  return endpoint;
}

}  // namespace noso::llm
