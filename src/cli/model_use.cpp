#include "cli/model_use.h"

#include <fmt/format.h>

#include <csignal>

#include "clinical/enum_names.h"
#include "clinical/strings.h"

namespace noso::cli {
namespace {

Cancellation interrupted;

extern "C" void on_interrupt(int number) {
  interrupted.cancel();  // NOLINT(bugprone-signal-handler): it only sets a lock-free flag
  static_cast<void>(std::signal(number, SIG_DFL));
}

AgentRole role_named(const std::string& name) {
  const auto role = enum_named<AgentRole>(name);
  if (!role) throw InputError{fmt::format("'{}' is no role; choose among {}", name, join(enum_names<AgentRole>()))};
  return *role;
}

void apply(const ModelFlags& flags, ModelChoice& choice) {
  if (!flags.choice.model.empty()) choice.model = flags.choice.model;
  if (!flags.choice.base_url.empty()) choice.base_url = flags.choice.base_url;
  if (flags.choice.temperature) choice.temperature = flags.choice.temperature;
  if (flags.choice.max_tokens) choice.max_tokens = flags.choice.max_tokens;
}

}  // namespace

ModelSettings settings_for(const Arguments& arguments, const Keyed<ModelChoice>& earlier) {
  const ModelFlags& flags = arguments.model;
  ModelSettings settings = load_model_settings(flags.config);
  if (flags.provider && (*flags.provider != settings.main.provider || *flags.provider == Provider::none)) {
    // A user who names another provider must not have the case sent to the file's as well.
    settings.main = {*flags.provider};
    settings.roles.clear();
  }
  apply(flags, settings.main);
  for (const auto& [role, choice] : flags.provider ? Keyed<ModelChoice>{} : earlier)
    apply(flags, settings.roles[role_named(role)] = choice);
  for (const auto& [role, choice] : flags.roles) settings.roles[role_named(role)] = parse_model_choice(choice);
  if (!flags.judge.empty()) settings.roles[AgentRole::judge] = parse_model_choice(flags.judge);
  if (settings.main.provider == Provider::none && earlier.empty() &&
      !(flags.choice.model + flags.choice.base_url).empty())
    throw InputError{"--model and --base-url need a --provider"};
  settings.timeout = flags.timeout.value_or(settings.timeout);
  settings.concurrency = flags.concurrency.value_or(settings.concurrency);
  if (flags.max_calls) settings.max_calls = flags.max_calls;
  if (!flags.prompts.empty()) settings.prompts = flags.prompts;
  if (!flags.no_cache) settings.cache = arguments.store;
  return settings;
}

const Cancellation& interruption() { return interrupted; }

void catch_interruption(int signal) {
  struct sigaction action{};
  // With no restart, a wait for standard input ends too.
  action.sa_handler = on_interrupt;
  sigaction(signal, &action, nullptr);
}

Models models_for(const Arguments& arguments, std::span<const AgentRole> roles, const Keyed<ModelChoice>& earlier) {
  Models models = open_models(settings_for(arguments, earlier), &interrupted);
  for (const AgentRole role : roles) static_cast<void>(models.choice_for(role));
  if (uses_any(models, roles) || !arguments.model.compare.empty()) catch_interruption(SIGINT);
  return models;
}

bool uses_any(const Models& models, std::span<const AgentRole> roles) {
  return std::ranges::any_of(roles, [&](AgentRole role) { return models.uses(role); });
}

bool saves(const Arguments& arguments, bool has_model) { return arguments.save.value_or(has_model); }

std::size_t threads_for(const Arguments& arguments, const Models& models, bool has_model) {
  return arguments.threads == 0 && has_model ? models.settings().concurrency : arguments.threads;
}

}  // namespace noso::cli
