#include "llm/settings.h"

#include <fmt/format.h>

#include "clinical/enum_names.h"
#include "clinical/error.h"
#include "clinical/strings.h"

namespace noso {

ModelChoice ModelSettings::choice_for(AgentRole role) const {
  const auto own = roles.find(role);
  if (own == roles.end() && role == AgentRole::judge) return {};
  ModelChoice choice = own == roles.end() ? main : own->second;
  const auto inherit = [&](const auto& from) {
    if (choice.model.empty()) choice.model = from.model;
    if (choice.base_url.empty()) choice.base_url = from.base_url;
  };
  if (choice.provider == main.provider) {
    inherit(main);
    if (!choice.temperature) choice.temperature = main.temperature;
    if (!choice.max_tokens) choice.max_tokens = main.max_tokens;
  }
  if (providers.contains(choice.provider)) inherit(providers.at(choice.provider));
  return choice;
}

ModelChoice parse_model_choice(std::string_view text) {
  const std::size_t colon = text.find(':');
  const auto provider = enum_named<Provider>(text.substr(0, colon));
  if (!provider)
    throw InputError{
        fmt::format("'{}' is no provider; choose among {}", text.substr(0, colon), join(enum_names<Provider>()))};
  return {*provider, colon == std::string_view::npos ? "" : std::string{text.substr(colon + 1)}};
}

std::string label_of(const ModelChoice& choice) {
  const bool has_model = choice.provider != Provider::none && !choice.model.empty();
  return fmt::format("{}{}", name_of(choice.provider), has_model ? ":" + choice.model : "");
}

Usage& Usage::operator+=(const Usage& other) {
  calls += other.calls;
  cached_calls += other.cached_calls;
  repairs += other.repairs;
  input_tokens += other.input_tokens;
  output_tokens += other.output_tokens;
  return *this;
}

}  // namespace noso
