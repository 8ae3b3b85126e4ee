#include "evaluation/evaluate.h"

#include "clinical/enum_names.h"
#include "clinical/parallel.h"
#include "clinical/strings.h"
#include "evaluation/metrics.h"
#include "evaluation/perturb.h"
#include "inference/case_facts.h"
#include "inference/diagnose.h"
#include "inference/scores.h"
#include "knowledge/label_matcher.h"

namespace noso::evaluation {
namespace {

using formats::ParsedCase;
using knowledge::Knowledge;

Id first_hypothesis(const text::Reading& reading, UnitSystem units, const Knowledge& knowledge,
                    const knowledge::Weights& weights) {
  const inference::CaseFacts facts{reading, units, knowledge};
  const auto ranked = inference::Scores{facts.picture, knowledge, weights}.ranked(1);
  return ranked.empty() ? no_id : ranked.front();
}

// The wording is to blame if trusting the words that were only half read, or not read, puts the answer first.
MissCause cause_of_miss(const Case& given, UnitSystem units, const std::vector<Id>& expected,
                        const Knowledge& knowledge) {
  if (expected.empty()) return MissCause::unknown_disease;
  knowledge::Weights trusting = knowledge.weights;
  trusting.partial = trusting.nested = 1;
  trusting.script_overlap *= 4;
  trusting.finding_overlap *= 4;
  trusting.read_overlap /= 4;
  return contains(expected, first_hypothesis(text::read_case(given, knowledge), units, knowledge, trusting))
             ? MissCause::unread_wording
             : MissCause::weighting;
}

double pattern_recall(const std::vector<std::string>& expected, const Briefing& briefing) {
  const auto found = std::ranges::count_if(expected, [&](const std::string& name) {
    return std::ranges::count(briefing.known_patterns, name, &LabPatternMatch::pattern_name) > 0 ||
           std::ranges::count(briefing.collectively_abnormal, name, &LabPatternMatch::pattern_name) > 0;
  });
  return static_cast<double>(found) / static_cast<double>(expected.size());
}

CaseOutcome outcome_of(const ParsedCase& parsed, UnitSystem units, const std::vector<Id>& expected,
                       const Knowledge& knowledge) {
  CaseOutcome outcome = blank_outcome(parsed);
  // Both stand as missed until a briefing shows otherwise, so a case that failed counts.
  if (!outcome.healthy && !expected.empty() &&
      std::ranges::all_of(expected, [&](Id id) { return knowledge.diseases[id].importance >= 4; }))
    outcome.cant_miss_caught = false;
  if (!parsed.labels.patterns.empty()) outcome.pattern_recall = 0.0;
  if (outcome.error) return outcome;
  const Briefing briefing = inference::diagnose(parsed.given, {.until = Step::differential, .units = units}, knowledge);
  const auto is_expected = [&](const Hypothesis& one) {
    return contains(expected, knowledge.disease_keys.find(one.disease));
  };
  for (const Hypothesis& hypothesis : briefing.engine_hypotheses) {
    if (hypothesis.rank == 1) outcome.p_first = hypothesis.posterior_probability;
    if (hypothesis.rank <= 3) outcome.first_three.push_back(hypothesis.name);
    if (!is_expected(hypothesis)) continue;
    outcome.rank = outcome.rank.value_or(hypothesis.rank);
    outcome.p_expected += hypothesis.posterior_probability;
  }
  if (!parsed.labels.patterns.empty()) outcome.pattern_recall = pattern_recall(parsed.labels.patterns, briefing);
  if (outcome.healthy) {
    if (outcome.p_first >= alarm_probability) outcome.miss_cause = MissCause::false_alarm;
    return outcome;
  }
  if (outcome.cant_miss_caught.has_value()) {
    outcome.cant_miss_caught = outcome.within(1) || std::ranges::any_of(briefing.cant_miss, is_expected) ||
                               std::ranges::any_of(briefing.also_present, is_expected);
  }
  if (!outcome.within(1)) outcome.miss_cause = cause_of_miss(parsed.given, units, expected, knowledge);
  return outcome;
}

std::vector<Robustness> robustness_of(std::span<const ParsedCase> cases, const std::vector<std::vector<Id>>& expected,
                                      const EvaluateOptions& options, const Knowledge& knowledge) {
  const std::vector<std::string> names = enum_names<Perturbation>();
  std::vector<std::vector<Id>> firsts(cases.size());  // Under each perturbation, and last under none
  for_each_index(cases.size(), options.threads, [&](std::size_t i) {
    for (std::size_t kind = 0; kind <= names.size(); ++kind) {
      const text::Reading reading = kind < names.size() ? read_perturbed(cases[i].given, options.units,
                                                                         static_cast<Perturbation>(kind), i, knowledge)
                                                        : text::read_case(cases[i].given, knowledge);
      firsts[i].push_back(first_hypothesis(reading, options.units, knowledge, knowledge.weights));
    }
  });
  std::vector<Robustness> all;
  for (std::size_t kind = 0; kind < names.size(); ++kind) {
    std::size_t count = 0;
    std::size_t right = 0;
    std::size_t same = 0;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (cases[i].labels.healthy) continue;
      ++count;
      if (!cases[i].error.empty()) continue;
      right += contains(expected[i], firsts[i][kind]) ? 1 : 0;
      same += firsts[i][kind] == firsts[i].back() ? 1 : 0;
    }
    all.push_back({names[kind], share_metric("top_1", right, count), share_metric("same_first", same, count)});
  }
  return all;
}

}  // namespace

Run evaluate_diagnoses(std::span<const ParsedCase> cases, const EvaluateOptions& options, const Knowledge& knowledge) {
  const knowledge::LabelMatcher matcher{knowledge};
  std::vector<std::vector<Id>> expected(cases.size());
  Run run;
  run.cases.resize(cases.size());
  for_each_index(cases.size(), options.threads, [&](std::size_t i) {
    expected[i] = matcher.diseases_meant(cases[i].labels.diagnoses);
    run.cases[i] = outcome_of(cases[i], options.units, expected[i], knowledge);
  });
  run.metrics = compute_metrics(run.cases);
  run.calibration = calibration_bins(run.cases);
  if (options.perturb) run.robustness = robustness_of(cases, expected, options, knowledge);
  if (!options.saved_run.empty()) run.comparison = compare_with(run.cases, options.saved_run);
  return run;
}

std::string team_label(const Models& models, AgentRole leader, std::span<const AgentRole> team) {
  const auto with_model = std::ranges::find_if(team, [&](AgentRole role) { return models.uses(role); });
  if (models.uses(leader) || with_model == team.end()) return label_of(models.choice_for(leader));
  return std::string{name_of(*with_model)} + "=" + label_of(models.choice_for(*with_model));
}

CaseOutcome blank_outcome(const ParsedCase& parsed) {
  CaseOutcome outcome;
  outcome.id = parsed.given.id;
  outcome.expected = parsed.labels.diagnoses;
  outcome.healthy = parsed.labels.healthy;
  if (!parsed.error.empty() || (outcome.expected.empty() && !outcome.healthy)) {
    outcome.error = parsed.error.empty() ? "it has no 'diagnosis', and is not marked 'expected_healthy'" : parsed.error;
    outcome.miss_cause = MissCause::failed;
  }
  return outcome;
}

}  // namespace noso::evaluation
