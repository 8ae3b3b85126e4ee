#pragma once

#include "consult/result.h"

namespace noso {

// A consultation under the specification's names.
struct DiagnosticState {
  std::string session_id;
  PatientProfile patient;
  std::string problem_representation;
  std::vector<CheckedHypothesis> hypotheses;
  std::vector<CheckedEvidence> all_evidence;
  std::vector<LabValue> lab_analyses;
  std::vector<LabPatternMatch> pattern_matches;
  std::vector<RecommendedTest> recommended_tests;
  std::vector<LoopIteration> iterations;
  std::size_t current_iteration = 0;
  std::size_t max_iterations = most_iterations;
  bool converged = false;
  std::string convergence_reason;
  bool should_widen_search = false;
  std::vector<std::string> reasoning_trace;
  std::vector<std::string> errors;
  Complexity complexity = Complexity::standard;
  Briefing structured_briefing;
  std::vector<LiteratureFinding> literature_findings;
  VerificationResult verification_result;
  std::vector<std::string> knowledge_gaps;
  std::vector<std::string> unexplained_findings;
};
BOOST_DESCRIBE_STRUCT(DiagnosticState, (),
                      (session_id, patient, problem_representation, hypotheses, all_evidence, lab_analyses,
                       pattern_matches, recommended_tests, iterations, current_iteration, max_iterations, converged,
                       convergence_reason, should_widen_search, reasoning_trace, errors, complexity,
                       structured_briefing, literature_findings, verification_result, knowledge_gaps,
                       unexplained_findings))

DiagnosticState state_of(const Consultation& consultation);

}  // namespace noso
