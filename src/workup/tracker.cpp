#include <fmt/format.h>

#include "clinical/strings.h"
#include "llm/session.h"
#include "workup/agents.h"

namespace noso::workup {
namespace {

std::string what_moved(const std::vector<TrackedDiagnosis>& before, const std::vector<TrackedDiagnosis>& after) {
  std::vector<std::string> moves;
  for (const TrackedDiagnosis& now : after) {
    const auto old = std::ranges::find(before, now.diagnosis, &TrackedDiagnosis::diagnosis);
    const double was = old == before.end() ? 0 : old->probability;
    if (std::abs(now.probability - was) >= 0.03)
      moves.push_back(fmt::format("{} from {:.0f}% to {:.0f}%", now.diagnosis, 100 * was, 100 * now.probability));
  }
  keep_first(moves, 3);
  if (before.empty()) return "From the history alone.";
  return moves.empty() ? "Nothing moved." : join(moves, "; ");
}

DifferentialUpdate from_engine(const Desk& desk) {
  DifferentialUpdate update;
  for (const Hypothesis& one : desk.tracked->briefing.engine_hypotheses) {
    TrackedDiagnosis& tracked = update.updated_differential.emplace_back(
        TrackedDiagnosis{one.name, one.posterior_probability, one.key_findings});
    for (const Evidence& evidence : one.evidence_against) {
      if (evidence.kind == EvidenceKind::absent || evidence.kind == EvidenceKind::against)
        tracked.evidence_against.push_back((evidence.kind == EvidenceKind::absent ? "no " : "") + evidence.finding);
    }
    keep_first(tracked.evidence_against, 3);
  }
  keep_first(update.updated_differential, static_cast<std::size_t>(desk.threshold(AgentRole::tracker, "width")));
  update.reasoning = what_moved(desk.so_far.state.differential, update.updated_differential);
  const std::vector<Prospect> open = prospects(desk);
  update.most_discriminating_next_test = open.empty() ? "" : open.front().order.name;
  return update;
}

}  // namespace

DifferentialUpdate track(const Desk& desk) {
  if (!desk.session.uses(AgentRole::tracker) || *value_at(desk.so_far.agents, name_of(AgentRole::tracker)) == "off")
    return from_engine(desk);
  llm::Form<DifferentialUpdate> form;
  form.at_most("updated_differential", 4)
      .at_least_one("updated_differential")
      .at_most("updated_differential.diagnosis", 60);
  form.at_most("updated_differential.evidence_for", 2)
      .at_most("updated_differential.evidence_against", 1)
      .at_most("most_discriminating_next_test", 60);
  DifferentialUpdate update = desk.session.ask(AgentRole::tracker, desk.notebook() + "Update the differential.", form,
                                               skill_of(desk.skills, AgentRole::tracker).instructions);
  std::vector<TrackedDiagnosis> distinct;
  double sum = 0;
  // The 1 of 90, 9 and 1 is a percentage too.
  const bool in_percent =
      std::ranges::any_of(update.updated_differential, [](const TrackedDiagnosis& one) { return one.probability > 1; });
  for (TrackedDiagnosis& one : update.updated_differential) {
    if (trim(one.diagnosis).empty() || std::ranges::count(distinct, one.diagnosis, &TrackedDiagnosis::diagnosis) > 0)
      continue;
    sum += one.probability = std::clamp(one.probability / (in_percent ? 100 : 1), 0.0, 1.0);
    distinct.push_back(std::move(one));
  }
  for (TrackedDiagnosis& one : distinct) one.probability /= std::max(1.0, sum);
  std::ranges::stable_sort(distinct, std::greater{}, &TrackedDiagnosis::probability);
  update.updated_differential = std::move(distinct);
  return update;
}

}  // namespace noso::workup
