#include "consult/state.h"

#include "clinical/strings.h"

namespace noso {

DiagnosticState state_of(const Consultation& consultation) {
  const Briefing& briefing = consultation;
  DiagnosticState state{.session_id = consultation.run.value_or(consultation.id),
                        .patient = briefing.patient,
                        .problem_representation = briefing.problem_representation,
                        .hypotheses = consultation.hypotheses,
                        .lab_analyses = briefing.analyzed_labs,
                        .pattern_matches = briefing.known_patterns,
                        .recommended_tests = briefing.engine_recommended_tests,
                        .iterations = consultation.iterations,
                        .current_iteration = consultation.iterations.size(),
                        .converged = consultation.converged,
                        .convergence_reason = consultation.convergence_reason,
                        .should_widen_search = consultation.should_widen_search,
                        .reasoning_trace = consultation.reasoning_trace,
                        .errors = consultation.errors,
                        .complexity = briefing.complexity,
                        .structured_briefing = briefing,
                        .literature_findings = consultation.literature_findings,
                        .verification_result = consultation.verification_result,
                        .knowledge_gaps = consultation.knowledge_gaps,
                        .unexplained_findings = briefing.unexplained_findings};
  append_all(state.pattern_matches, briefing.collectively_abnormal);
  for (const CheckedHypothesis& hypothesis : consultation.hypotheses)
    append_all(state.all_evidence, hypothesis.evidence);
  return state;
}

}  // namespace noso
