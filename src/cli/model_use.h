#pragma once

#include "cli/arguments.h"

namespace noso::cli {

// Set by Ctrl-C, once models are open. A second Ctrl-C ends the process.
const Cancellation& interruption();
void catch_interruption(int signal);

// The settings file, then `earlier` (the models of a saved run), then the flags.
ModelSettings settings_for(const Arguments& arguments, const Keyed<ModelChoice>& earlier = {});
// With those settings. Throws InputError if one of `roles` cannot reach its model, before any case is read.
Models models_for(const Arguments& arguments, std::span<const AgentRole> roles, const Keyed<ModelChoice>& earlier = {});
bool uses_any(const Models& models, std::span<const AgentRole> roles);

// A run with a model is saved unless the user says not to, and an offline one only if they ask.
bool saves(const Arguments& arguments, bool has_model);
// Cases mostly wait for a model, so there are as many threads as requests at once.
std::size_t threads_for(const Arguments& arguments, const Models& models, bool has_model);

}  // namespace noso::cli
