#pragma once

#include "llm/models.h"

namespace noso {

// With the built-in prompts. `cancellation` must outlive the result. Throws InputError.
Models open_models(ModelSettings settings, const Cancellation* cancellation = nullptr);
// Every role offline.
const Models& no_models();

}  // namespace noso
