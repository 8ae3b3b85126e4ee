#pragma once

#include "llm/dialect.h"

namespace noso::llm {

// Finds a role's address, key and model, asking a local server for the last if need be. Throws InputError.
Endpoint endpoint_for(AgentRole role, const ModelSettings& settings, const Cancellation& cancellation);

}  // namespace noso::llm
