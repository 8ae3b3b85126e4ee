#pragma once

#include "inference/scores.h"

namespace noso::inference {

// The tests, examinations and questions that would most narrow the differential, best first.
std::vector<RecommendedTest> rank_tests(const Scores& scores, const Picture& picture,
                                        const knowledge::Knowledge& knowledge);

}  // namespace noso::inference
