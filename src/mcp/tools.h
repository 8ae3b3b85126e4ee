#pragma once

#include "api/operation.h"

namespace noso::mcp {

// In the order in which they are listed.
const std::vector<api::Operation>& tools();
// As `tools/list` gives it.
boost::json::object listing_of(const api::Operation& tool);

}  // namespace noso::mcp
