#pragma once

#include "text/marked_text.h"

namespace noso::text {

// In weeks. Of a woman, "27w6d" needs no word to say that it is a gestation.
std::optional<double> read_gestation(const MarkedText& text, const Sentence& sentence,
                                     const knowledge::Language& language, bool is_woman);

}  // namespace noso::text
