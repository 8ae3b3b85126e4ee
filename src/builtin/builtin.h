#pragma once

#include "knowledge/source.h"

namespace noso::knowledge {

// The knowledge base inside this binary, loaded on first use.
const Knowledge& builtin_knowledge();
// The same as written, for laying other folders over.
Source builtin_source();

}  // namespace noso::knowledge
