#include "evaluation/workup_run.h"

#include <fmt/format.h>

#include "clinical/parallel.h"
#include "clinical/strings.h"
#include "evaluation/evaluate.h"
#include "evaluation/metrics.h"
#include "llm/session.h"

namespace noso::evaluation {
namespace {

Keyed<double> measures_of(const WorkupOutcome& outcome) {
  const double* right = value_at(outcome.pathology.scores, "Diagnosis");
  Keyed<double> measures{{"accuracy", right == nullptr ? 0 : *right},
                         {"orders", outcome.workup.orders},
                         {"cost", outcome.workup.cost},
                         {"score", outcome.score}};
  const PathologyScores& scores = outcome.pathology;
  if (scores.pathology.empty()) return measures;
  for (const auto& [name, value] : scores.scores)
    measures.emplace_back(fmt::format("{}: {}", scores.pathology, name), value);
  for (const auto& [name, is_required] : scores.treatment_required) {
    if (is_required)
      measures.emplace_back(fmt::format("{}: {} requested", scores.pathology, name),
                            *value_at(scores.treatment_requested, name) ? 1 : 0);
  }
  return measures;
}

Keyed<std::size_t> counts_for(AgentRole role, std::span<const WorkupOutcome> cases) {
  Keyed<std::size_t> counts;
  for (const std::string& grade : enum_names<Grade>()) counts.emplace_back(grade, 0);
  for (const WorkupOutcome& one : cases) {
    for (const ActionGrade& graded : one.workup.grades)
      counts[static_cast<std::size_t>(graded.grade)].second += graded.agent == role ? 1U : 0U;
  }
  return counts;
}

}  // namespace

WorkupOutcome assess_workup(Workup workup, const formats::Labels& labels, const Examiner& examiner) {
  WorkupOutcome outcome{workup.id, labels.diagnoses, 0, score_pathology(workup, labels, examiner)};
  outcome.score = episode_score(workup, outcome.pathology, examiner.knowledge);
  workup.grades = grade_actions(workup, labels, outcome.pathology, examiner);
  if (!workup.finished) outcome.error = workup.stop_reason;
  outcome.workup = std::move(workup);
  return outcome;
}

WorkupRun evaluate_workups(std::span<const formats::ParsedCase> cases, const WorkupOptions& options,
                           std::size_t threads, const Examiner& examiner, const Models& models) {
  if (std::ranges::all_of(cases, [](const formats::ParsedCase& one) { return blank_outcome(one).error.has_value(); }))
    throw InputError{"no case has a 'diagnosis' to score against"};
  WorkupRun run;
  run.agent = team_label(models, AgentRole::orchestrator, workup_roles) + (options.tracker ? "" : ", no tracker") +
              (options.challenger ? "" : ", no challenger");
  run.cases.resize(cases.size());
  for_each_index(cases.size(), threads, [&](std::size_t i) {
    run.cases[i] = {.id = cases[i].given.id, .error = blank_outcome(cases[i]).error};
    llm::Session session{models};
    if (!run.cases[i].error)
      run.cases[i] = assess_workup(
          workup::work_up(cases[i].given, options, {examiner.knowledge, examiner.names, examiner.catalog, session}),
          cases[i].labels, examiner);
  });
  models.cancellation().check();
  std::vector<Keyed<double>> measures;
  for (const WorkupOutcome& one : run.cases) {
    measures.push_back(measures_of(one));
    run.usage += one.workup.usage;
  }
  run.metrics = mean_metrics(measures);
  for (const AgentRole role : workup_roles) run.grades.emplace_back(name_of(role), counts_for(role, run.cases));
  return run;
}

}  // namespace noso::evaluation
