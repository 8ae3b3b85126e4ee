#pragma once

#include "coding/note.h"

namespace noso::coding {

// Whether the words beside a cue put it in the past, as in "a prior exacerbation" or "an exacerbation in 2019".
bool is_bygone(const CueHit& hit, const Note& note);
// The words that tell of what is over, and so must neither name a condition nor make one specific. It needs only the
// note's cues and facts.
std::vector<Span> bygone_words(const Note& note);

}  // namespace noso::coding
