#pragma once

#include "coding/coder.h"
#include "store/store.h"

namespace noso::service {

// Gives the run its id.
void save_run(CodingRun& run, store::Store& store);
// Throws InputError if there is no such run.
CodingRun load_run(const std::string& id, const store::Store& store);

}  // namespace noso::service
