#pragma once

#include "consult/claims.h"
#include "inference/case_facts.h"

namespace noso::consult {

// Against the latest result of each test that the claim is about.
std::vector<LabClaimCheck> check_lab_claim(const LabClaim& claim, const inference::CaseFacts& facts,
                                           const knowledge::Knowledge& knowledge);

// "Potassium 7.1 mEq/L: high, CRITICAL (z 7.4)"
std::string describe_lab(const LabValue& lab);

}  // namespace noso::consult
