#pragma once

#include "knowledge/source.h"

namespace noso::knowledge {

// The form in which the build embeds the knowledge. It is this binary's own memory layout, and is never stored.
std::string to_snapshot(const Knowledge& knowledge);
std::string to_snapshot(const Source& source);
Knowledge knowledge_from_snapshot(std::string_view bytes);
Source source_from_snapshot(std::string_view bytes);

}  // namespace noso::knowledge
