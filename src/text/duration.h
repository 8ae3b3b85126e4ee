#pragma once

#include "text/marked_text.h"

namespace noso::text {

// In days: how long the sentence says that something has been going on.
std::optional<double> read_duration(const MarkedText& text, const Sentence& sentence,
                                    const knowledge::Language& language);

}  // namespace noso::text
