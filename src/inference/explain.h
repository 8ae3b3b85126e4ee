#pragma once

#include "inference/scores.h"

namespace noso::inference {

// A disease with its probability and every term behind it. Rank and category are left to the caller.
Hypothesis explain(Id disease, const Scores& scores, const Picture& picture, const knowledge::Knowledge& knowledge);

// Adds the term that `explain` leaves to `prior_probability`.
void add_prevalence(Hypothesis& hypothesis, Id disease, const Scores& scores, const knowledge::Knowledge& knowledge);

// The indexes of the observations that are surely present, current and abnormal, and that `disease` does not account
// for.
std::vector<Id> unexplained_by(Id disease, const Scores& scores, const Picture& picture,
                               const knowledge::Knowledge& knowledge);

}  // namespace noso::inference
