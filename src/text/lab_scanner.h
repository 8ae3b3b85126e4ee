#pragma once

#include "text/marked_text.h"
#include "text/mention.h"

namespace noso::text {

struct ScannedLabs {
  std::vector<LabEntry> entries;
  std::vector<Mention> mentions;  // Results in words alone: "elevated lipase", "TSH is normal"
};

// Finds labs and vital signs in prose, shorthand and pasted reports, and marks their tokens as taken.
ScannedLabs scan_labs(MarkedText& text, std::string_view field, const knowledge::Knowledge& knowledge);

}  // namespace noso::text
