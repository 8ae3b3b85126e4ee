#include "clinical/parallel.h"
#include "clinical/strings.h"
#include "consult/briefs.h"
#include "consult/consultation.h"
#include "evaluation/evaluate.h"
#include "evaluation/judge.h"
#include "evaluation/metrics.h"
#include "knowledge/label_matcher.h"
#include "llm/session.h"

namespace noso::evaluation {
namespace {

using formats::ParsedCase;

// What is measured only of a team, by the metric's name.
using Extras = Keyed<double>;

void rank_answers(const Consultation& result, const knowledge::LabelMatcher& names, CaseOutcome& outcome) {
  for (const CheckedHypothesis& one : result.hypotheses) {
    if (one.rank == 1) outcome.p_first = one.posterior_probability;
    if (one.rank <= 3) outcome.first_three.push_back(one.name);
    if (one.rank > 10 || !names.answers(one.name, outcome.expected)) continue;
    outcome.rank = outcome.rank.value_or(one.rank);
    outcome.p_expected += one.posterior_probability;
  }
  if (outcome.healthy && outcome.p_first >= alarm_probability) outcome.miss_cause = MissCause::false_alarm;
  if (!outcome.healthy && !outcome.within(1)) outcome.miss_cause = MissCause::team;
}

Extras extras_of(const Consultation& result, const CaseOutcome& outcome, const knowledge::LabelMatcher& names) {
  Extras extras{{"verified_consistent", result.verification_result.overall_consistent ? 1 : 0},
                {"converged", result.converged ? 1 : 0}};
  if (!outcome.healthy)
    extras.emplace_back("engine_top_1", !result.engine_hypotheses.empty() &&
                                                names.answers(result.engine_hypotheses.front().name, outcome.expected)
                                            ? 1
                                            : 0);
  return extras;
}

std::string leader_of(const Consultation& result) {
  if (!result.finished) throw ModelError{result.errors.back()};
  return result.hypotheses.empty() ? ""
                                   : result.hypotheses.front().disease.value_or(lower(result.hypotheses.front().name));
}

}  // namespace

Run evaluate_consultations(std::span<const ParsedCase> cases, const EvaluateOptions& options,
                           const knowledge::Knowledge& knowledge, const Models& models,
                           const std::function<Consultation(const Case&, llm::Session&)>& consult) {
  const knowledge::LabelMatcher names{knowledge};
  Run run;
  run.agent = team_label(models, AgentRole::diagnostician, consult::team_roles);
  std::ranges::transform(cases, std::back_inserter(run.cases), blank_outcome);
  std::vector<Extras> extras(cases.size());
  std::vector<Usage> usages(cases.size());
  for_each_index(cases.size(), options.threads, [&](std::size_t i) {
    CaseOutcome& outcome = run.cases[i];
    if (outcome.error) return;
    models.cancellation().check();
    try {
      llm::Session session{models};
      const Consultation result = consult(cases[i].given, session);
      usages[i] = result.usage;
      const std::string leader = leader_of(result);
      rank_answers(result, names, outcome);
      extras[i] = extras_of(result, outcome, names);
      bool is_same = true;
      for (std::size_t repeat = 1; repeat < options.repeats; ++repeat) {
        llm::Session fresh{models, llm::Caching::bypassed};
        is_same &= leader_of(consult(cases[i].given, fresh)) == leader;
      }
      if (options.repeats > 1) extras[i].emplace_back("consistency", is_same ? 1 : 0);
      if (models.uses(AgentRole::judge))
        extras[i].emplace_back(
            "judged_reasoning",
            judge_reasoning(consult::case_text(cases[i].given) + "\n" + consult::briefing_text(result, 0),
                            consult::differential_text(result.hypotheses) + "\n" + result.summary, models));
    } catch (const ModelError& error) {
      outcome.error = error.what();
      if (extras[i].empty()) outcome.miss_cause = MissCause::failed;
    }
  });
  models.cancellation().check();
  run.metrics = compute_metrics(run.cases);
  append_all(run.metrics, mean_metrics(extras));
  run.calibration = calibration_bins(run.cases);
  for (const Usage& usage : usages) run.usage += usage;
  if (!options.saved_run.empty()) run.comparison = compare_with(run.cases, options.saved_run);
  return run;
}

}  // namespace noso::evaluation
