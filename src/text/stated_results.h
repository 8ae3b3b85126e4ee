#pragma once

#include "text/lab_names.h"
#include "text/mention.h"

namespace noso::text {

// Adds what words alone say of `lab`, one of a sentence's `labs`: "elevated lipase", "TSH is normal".
// It must have an analyte. `next` is the first token past its name and fillers.
void read_stated_result(const MarkedText& text, const Sentence& sentence, std::span<const NamedLab> labs,
                        const NamedLab& lab, std::size_t next, const knowledge::Knowledge& knowledge,
                        std::vector<Mention>& mentions);

}  // namespace noso::text
