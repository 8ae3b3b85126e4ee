#pragma once

#include "clinical/briefing.h"
#include "inference/picture.h"

namespace noso::inference {

// One line: who, how long, and the most telling findings.
std::string problem_representation(const Picture& picture, const knowledge::Knowledge& knowledge);

// Why a case is COMPLEX; none for a STANDARD one.
std::vector<std::string> complexity_reasons(const Briefing& briefing);

// The formal criteria that bear on any of `diseases`.
std::vector<CriteriaResult> check_criteria(std::span<const Id> diseases, const Picture& picture,
                                           const labs::Measurements& measurements,
                                           const knowledge::Knowledge& knowledge);

}  // namespace noso::inference
