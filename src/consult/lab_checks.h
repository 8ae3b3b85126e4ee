#pragma once

#include "clinical/enum_names.h"
#include "consult/claims.h"
#include "inference/case_facts.h"

namespace noso::consult {

// A lab claim in the form that a model is asked for.
enum class LabReading : std::uint8_t { low, normal, high, critical };
BOOST_DESCRIBE_ENUM(LabReading, low, normal, high, critical)

struct ReadLab {
  std::string test_name;
  LabReading interpretation = LabReading::normal;

  [[nodiscard]] LabClaim as_claim() const { return {test_name, std::string{name_of(interpretation)}}; }
};
BOOST_DESCRIBE_STRUCT(ReadLab, (), (test_name, interpretation))

// Against the latest result of each test that the claim is about.
std::vector<LabClaimCheck> check_lab_claim(const LabClaim& claim, const inference::CaseFacts& facts,
                                           const knowledge::Knowledge& knowledge);

// "Potassium 7.1 mEq/L: high, CRITICAL (z 7.4)"
std::string describe_lab(const LabValue& lab);

}  // namespace noso::consult
