#pragma once

#include <string_view>

#include "clinical/hypothesis.h"
#include "clinical/lab_value.h"
#include "clinical/patient.h"

namespace noso {

inline constexpr std::string_view not_a_device =
    "noso is not a medical device. Its figures are mostly model-written estimates that no clinician has reviewed.";

inline constexpr std::string_view screening_notice =
    "noso is not a medical device. A risk holds for people like those that its model was fitted on.";

// The steps of the pipeline, in order.
enum class Step : std::uint8_t { read, labs, patterns, findings, differential, tests };
BOOST_DESCRIBE_ENUM(Step, read, labs, patterns, findings, differential, tests)

enum class Complexity : std::uint8_t { standard, complex };
BOOST_DESCRIBE_ENUM(Complexity, standard, complex)

// The specification's StructuredBriefing. The fields of steps after `last_step` are empty.
struct Briefing {
  std::string id;
  Step last_step = Step::tests;
  PatientProfile patient;
  std::vector<Finding> findings;
  std::vector<std::string> unread_text;
  std::vector<std::string> preprocessing_warnings;

  std::vector<LabValue> vitals;
  std::vector<LabValue> analyzed_labs;
  std::vector<LabValue> abnormal_labs;
  std::vector<LabValue> critical_labs;
  std::vector<UnreadLab> unread_labs;

  std::vector<LabTrend> trends;
  std::vector<RatioResult> diagnostic_ratios;
  std::vector<LabPatternMatch> known_patterns;
  std::vector<LabPatternMatch> collectively_abnormal;

  std::vector<MappedFinding> mapped_findings;
  std::vector<MappedFinding> fallback_findings;  // Abnormal results that no disease in the knowledge base lists

  std::string problem_representation;
  std::vector<Hypothesis> engine_hypotheses;
  double p_other = 1;  // Everything that is not listed, known to noso or not
  std::optional<std::string> no_diagnosis_reason;
  std::vector<DiseaseFamily> families;
  std::vector<Hypothesis> also_present;
  std::vector<Hypothesis> cant_miss;
  std::optional<Hypothesis> explained;
  std::vector<std::string> unexplained_findings;
  std::vector<CriteriaResult> criteria;
  double engine_entropy = 0;  // bits
  Complexity complexity = Complexity::standard;
  std::vector<std::string> complexity_reasons;

  std::vector<RecommendedTest> engine_recommended_tests;
  std::vector<RecommendedTest> bedside_checks;
  std::string notice{not_a_device};
};
BOOST_DESCRIBE_STRUCT(Briefing, (),
                      (id, last_step, patient, findings, unread_text, preprocessing_warnings, vitals, analyzed_labs,
                       abnormal_labs, critical_labs, unread_labs, trends, diagnostic_ratios, known_patterns,
                       collectively_abnormal, mapped_findings, fallback_findings, problem_representation,
                       engine_hypotheses, p_other, no_diagnosis_reason, families, also_present, cant_miss, explained,
                       unexplained_findings, criteria, engine_entropy, complexity, complexity_reasons,
                       engine_recommended_tests, bedside_checks, notice))

// Printed in place of a briefing, so that a batch keeps one result for each case.
struct FailedCase {
  std::string id;
  std::string error;
};
BOOST_DESCRIBE_STRUCT(FailedCase, (), (id, error))

}  // namespace noso
