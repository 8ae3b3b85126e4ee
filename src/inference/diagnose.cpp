#include "inference/diagnose.h"

#include "clinical/strings.h"
#include "inference/differential.h"
#include "inference/explain.h"
#include "inference/next_tests.h"
#include "inference/summary.h"
#include "labs/collective.h"
#include "labs/patterns.h"
#include "labs/trends.h"

namespace noso::inference {
namespace {

using knowledge::Knowledge;

void fill_labs(Briefing& briefing, const labs::Measurements& measurements, const Knowledge& knowledge) {
  briefing.analyzed_labs.reserve(measurements.results().size());
  for (const labs::Result& result : measurements.results()) {
    const bool vital = knowledge.analytes[result.analyte].specimen == knowledge::Specimen::vital;
    (vital ? briefing.vitals : briefing.analyzed_labs).push_back(result.shown);
    if (!result.shown.latest) continue;
    if (result.shown.is_critical) briefing.critical_labs.push_back(result.shown);
    if (result.shown.flag != Flag::normal && !vital) briefing.abnormal_labs.push_back(result.shown);
  }
  briefing.unread_labs = measurements.unread();
  for (const std::string& warning : measurements.warnings()) briefing.preprocessing_warnings.push_back(warning);
}

void fill_mapped_findings(Briefing& briefing, const Picture& picture, const Knowledge& knowledge) {
  const auto is_mapped = [](const Observation& one) { return one.is_sure() && one.origin != Origin::stated; };
  std::vector<Id> subsumed;
  for (const Observation& observation : picture.observations) {
    if (is_mapped(observation)) append_all(subsumed, knowledge.findings[observation.finding].ancestors);
  }
  for (const Observation& observation : picture.observations) {
    if (!is_mapped(observation) || contains(subsumed, observation.finding)) continue;
    const knowledge::FindingEntry& finding = knowledge.findings[observation.finding];
    const bool listed = !finding.links.empty() || !finding.ancestors.empty();
    (listed ? briefing.mapped_findings : briefing.fallback_findings)
        .push_back({finding.name, finding.type, observation.reason});
  }
}

void fill_tests(Briefing& briefing, const Scores& scores, const Picture& picture, const Knowledge& knowledge) {
  for (RecommendedTest& test : rank_tests(scores, picture, knowledge, {.most_at_bedside = 3, .most_ordered = 5})) {
    (test.kind <= TestKind::exam ? briefing.bedside_checks : briefing.engine_recommended_tests)
        .push_back(std::move(test));
  }
}

void fill_from_scores(Briefing& briefing, const DiagnoseOptions& options, const Picture& picture,
                      const labs::Measurements& measurements, const Knowledge& knowledge) {
  const Scores scores{picture, knowledge, knowledge.weights};
  fill_differential(briefing, std::max<std::size_t>(1, options.top), scores, picture, knowledge);
  std::vector<Id> in_question = scores.ranked(3);
  std::erase_if(in_question, [&](Id disease) { return scores.probabilities()[disease] < 0.05; });
  if (!options.explain.empty()) {
    const Id disease = knowledge.disease_named(options.explain);
    const std::vector<Id> all = scores.ranked(knowledge.diseases.size());
    briefing.explained = explain(disease, scores, picture, knowledge);
    add_prevalence(*briefing.explained, disease, scores, knowledge);
    if (contains(all, disease))
      briefing.explained->rank = static_cast<std::size_t>(std::ranges::find(all, disease) - all.begin()) + 1;
    in_question.push_back(disease);
  }
  briefing.criteria = check_criteria(in_question, picture, measurements, knowledge);
  if (options.until == Step::tests) fill_tests(briefing, scores, picture, knowledge);
}

}  // namespace

Briefing diagnose(const Case& given, const DiagnoseOptions& options, const Knowledge& knowledge) {
  Briefing briefing;
  briefing.id = given.id;
  briefing.last_step = options.until;
  briefing.preprocessing_warnings = given.warnings;
  const text::Reading reading = text::read_case(given, knowledge);
  briefing.patient = reading.patient;
  briefing.findings = reading.findings;
  briefing.unread_text = reading.unread_text;
  append_all(briefing.preprocessing_warnings, reading.warnings);
  if (options.until == Step::read) return briefing;

  const labs::Measurements measurements{reading.results, reading.patient, options.units, knowledge};
  fill_labs(briefing, measurements, knowledge);
  if (options.until == Step::labs) return briefing;

  briefing.trends = labs::find_trends(measurements);
  briefing.diagnostic_ratios = labs::compute_ratios(measurements, knowledge);
  briefing.known_patterns = labs::match_patterns(measurements, knowledge);
  labs::Panel panel = labs::panel_of(measurements, reading.patient, knowledge);
  panel.standardize(knowledge.populations);
  briefing.collectively_abnormal = labs::CollectiveTest{knowledge}.run(panel);
  if (options.until == Step::patterns) return briefing;

  const Picture picture = assemble_picture(reading, measurements, knowledge);
  fill_mapped_findings(briefing, picture, knowledge);
  briefing.problem_representation = problem_representation(picture, knowledge);
  if (options.until == Step::findings) return briefing;

  const bool all_absent =
      std::ranges::all_of(picture.observations, [](const Observation& one) { return one.status == Status::absent; });
  if (all_absent && options.explain.empty()) {
    briefing.no_diagnosis_reason = why_no_diagnosis(briefing, picture);
  } else {
    fill_from_scores(briefing, options, picture, measurements, knowledge);
  }
  briefing.complexity_reasons = complexity_reasons(briefing);
  if (!briefing.complexity_reasons.empty()) briefing.complexity = Complexity::complex;
  return briefing;
}

}  // namespace noso::inference
