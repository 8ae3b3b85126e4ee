#pragma once

#include "knowledge/knowledge.h"

namespace noso {

struct LabRange {
  std::string test_name;
  std::string name;
  std::string unit;
  std::optional<double> reference_low;
  std::optional<double> reference_high;
  std::optional<double> critical_low;
  std::optional<double> critical_high;
  bool qualitative = false;
};
BOOST_DESCRIBE_STRUCT(LabRange, (),
                      (test_name, name, unit, reference_low, reference_high, critical_low, critical_high, qualitative))

struct LabTest {
  std::string test_name;
  std::string name;
  knowledge::Specimen specimen = knowledge::Specimen::blood;
  std::string unit;
  std::vector<std::string> loinc_codes;
};
BOOST_DESCRIBE_STRUCT(LabTest, (), (test_name, name, specimen, unit, loinc_codes))

struct LabIdentity {
  bool exact = true;           // Else the tests are only suggestions
  std::vector<LabTest> tests;  // Several exact ones where only the unit can tell
};
BOOST_DESCRIBE_STRUCT(LabIdentity, (), (exact, tests))

enum class ExpectedDirection : std::uint8_t { increased, decreased };
BOOST_DESCRIBE_ENUM(ExpectedDirection, increased, decreased)

struct ExpectedLab {
  std::string test_name;
  ExpectedDirection direction = ExpectedDirection::increased;
  double typical_z_score = 0;
  double weight = 1;
};
BOOST_DESCRIBE_STRUCT(ExpectedLab, (), (test_name, direction, typical_z_score, weight))

struct DiseaseLabPattern {
  std::string disease;
  std::string name;
  std::string description;
  std::vector<ExpectedLab> pattern;  // Only some diseases have one
  bool collectively_abnormal = false;
  std::vector<std::string> key_labs;  // "low ferritin (usually)"
};
BOOST_DESCRIBE_STRUCT(DiseaseLabPattern, (), (disease, name, description, pattern, collectively_abnormal, key_labs))

struct ExplainedLab : LabValue {
  std::string interpretation;
  std::vector<std::string> findings;
};
BOOST_DESCRIBE_STRUCT(ExplainedLab, (LabValue), (interpretation, findings))

struct IllnessScript : knowledge::Script {
  std::string disease;
  std::string name;
  std::string category;
  std::string icd10;
  int importance = 1;
  std::vector<std::string> key_findings;
  std::vector<std::string> key_labs;
};
BOOST_DESCRIBE_STRUCT(IllnessScript, (knowledge::Script),
                      (disease, name, category, icd10, importance, key_findings, key_labs))

// A ratio is none where the knowledge base has nothing to say.
struct LikelihoodRatio {
  std::string finding;
  std::string disease;
  std::optional<double> lr_positive;
  std::optional<double> lr_negative;
  std::string source;
};
BOOST_DESCRIBE_STRUCT(LikelihoodRatio, (), (finding, disease, lr_positive, lr_negative, source))

struct CheckedCriteria : CriteriaResult {
  double completeness = 0;  // The share of its items that the case settles
};
BOOST_DESCRIBE_STRUCT(CheckedCriteria, (CriteriaResult), (completeness))

struct CriteriaCheck {
  std::string disease;
  std::string description;
  std::vector<CheckedCriteria> criteria;  // Only some diseases have formal ones
  std::vector<std::string> typical_present;
  std::vector<std::string> typical_absent;
  std::vector<std::string> typical_unknown;
  std::vector<std::string> not_read;
};
BOOST_DESCRIBE_STRUCT(CriteriaCheck, (),
                      (disease, description, criteria, typical_present, typical_absent, typical_unknown, not_read))

// Single facts of the knowledge base. `Engine::reference` makes one, and must outlive it.
// A name that is not known throws NotFound, with suggestions.
class Reference {
 public:
  explicit Reference(const knowledge::Knowledge& knowledge) : knowledge_{&knowledge} {}

  [[nodiscard]] LabIdentity identify_lab_test(const std::string& name_or_code) const;
  [[nodiscard]] LabRange lookup_reference_range(const std::string& test_name, const PatientProfile& patient = {}) const;
  // Throws InputError for a value that cannot be read safely.
  [[nodiscard]] ExplainedLab explain_lab_value(const LabEntry& entry, const PatientProfile& patient = {}) const;

  [[nodiscard]] DiseaseLabPattern disease_lab_pattern(std::string_view disease) const;
  [[nodiscard]] IllnessScript illness_script(std::string_view disease) const;
  [[nodiscard]] LikelihoodRatio likelihood_ratio(const std::string& finding, std::string_view disease) const;
  [[nodiscard]] CriteriaCheck check_criteria(std::string_view disease, const Case& given) const;
  // Of a patient with these findings, each a phrase or a key.
  [[nodiscard]] Case case_with(std::span<const std::string> findings, const PatientProfile& patient = {}) const;

 private:
  const knowledge::Knowledge* knowledge_;
};

}  // namespace noso
