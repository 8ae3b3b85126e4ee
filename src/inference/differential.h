#pragma once

#include "clinical/briefing.h"
#include "inference/scores.h"

namespace noso::inference {

// Fills the hypotheses, families, can't-miss list, second diseases, unexplained findings and entropy.
void fill_differential(Briefing& briefing, std::size_t most_hypotheses, const Scores& scores, const Picture& picture,
                       const knowledge::Knowledge& knowledge);

std::string why_no_diagnosis(const Briefing& briefing, const Picture& picture);

}  // namespace noso::inference
