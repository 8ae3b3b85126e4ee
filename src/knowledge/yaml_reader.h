#pragma once

#include "knowledge/source.h"

namespace noso::knowledge {

// The documents of the last of `source.files`, with aliases written out. Faults go to `source.faults`, and where the
// text is no YAML or is over a limit, no document is given.
std::vector<Node> read_yaml(const std::string& yaml, Source& source);

}  // namespace noso::knowledge
