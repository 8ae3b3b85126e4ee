#pragma once

#include "clinical/briefing.h"

// Results cut down to what a model's context has room for.
namespace noso::api {

struct HypothesisDigest {
  std::string disease;
  std::string name;
  double posterior_probability = 0;
  std::vector<std::string> evidence_for;
  std::vector<std::string> evidence_against;
};
BOOST_DESCRIBE_STRUCT(HypothesisDigest, (), (disease, name, posterior_probability, evidence_for, evidence_against))

struct TestDigest {
  std::string name;
  double expected_information_gain = 0;  // In bits
  std::vector<std::string> looks_for;
};
BOOST_DESCRIBE_STRUCT(TestDigest, (), (name, expected_information_gain, looks_for))

struct DifferentialDigest {
  std::vector<std::string> critical_labs;
  std::vector<HypothesisDigest> engine_hypotheses;
  std::optional<std::string> no_diagnosis_reason;
  std::vector<std::string> cant_miss;
  std::vector<std::string> not_read;
  std::string notice{not_a_device};
};
BOOST_DESCRIBE_STRUCT(DifferentialDigest, (),
                      (critical_labs, engine_hypotheses, no_diagnosis_reason, cant_miss, not_read, notice))

DifferentialDigest digest_of(const Briefing& briefing);
std::vector<TestDigest> digest_of(const std::vector<RecommendedTest>& tests);
// "Potassium 7.1 mEq/L, critically high (3.5 to 5, z 7.6)"
std::string line_of(const LabValue& lab);

}  // namespace noso::api
