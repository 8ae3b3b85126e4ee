#pragma once

#include "labs/measurements.h"

namespace noso::labs {

std::vector<RatioResult> compute_ratios(const Measurements& measurements, const knowledge::Knowledge& knowledge);

// Signatures whose weighted cosine with the patient's z-scores is above 0.5, best first.
std::vector<LabPatternMatch> match_patterns(const Measurements& measurements, const knowledge::Knowledge& knowledge);

}  // namespace noso::labs
