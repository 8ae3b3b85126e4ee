#include <fmt/format.h>

#include "clinical/strings.h"
#include "consult/briefs.h"
#include "consult/roles.h"
#include "consult/verifier.h"
#include "llm/session.h"

namespace noso::consult {
namespace {

// Only what the engine can show is ground for a block; the rest is noted.
Challenge from_checks(const Table& table, const CheckedClaims& checked) {
  const Briefing& briefing = table.so_far;
  Challenge challenge;
  const auto object = [&](std::string objection, Bias bias, bool is_ground) {
    challenge.objections.push_back(std::move(objection));
    add_once(challenge.biases, bias);
    challenge.blocks |= is_ground;
  };
  if (const std::size_t count = checked.verification_result.inconsistencies_found; count > 0)
    object(fmt::format("{} of its claims failed verification", count), Bias::confirmation, true);
  for (const Divergence& flag : checked.divergence_flags)
    object(flag.message, flag.kind <= DivergenceKind::engine_leader_omitted ? Bias::anchoring : Bias::premature_closure,
           flag.kind != DivergenceKind::different_leader);
  const auto leader = std::ranges::find_if(briefing.engine_hypotheses, [&](const Hypothesis& own) {
    return !checked.hypotheses.empty() && covers(checked.hypotheses.front(), own.disease, table.knowledge);
  });
  if (leader != briefing.engine_hypotheses.end() && !leader->orphan_findings.empty())
    object(fmt::format("{} does not explain {}", leader->name, join(leader->orphan_findings)), Bias::premature_closure,
           false);
  for (const auto* others : {&briefing.also_present, &briefing.cant_miss}) {
    for (const Hypothesis& other : *others) add_once(challenge.alternatives, other.name);
  }
  challenge.reflection = challenge.blocks
                             ? "The engine's checks bear out these objections, so the answer should be revised."
                             : "No objection shows the answer to be wrong; only further results could change it.";
  return challenge;
}

}  // namespace

Challenge challenge_differential(const Table& table, const CheckedClaims& checked) {
  if (!table.session.uses(AgentRole::adversary)) return from_checks(table, checked);
  std::vector<std::string> objections = objections_in(checked);
  keep_first(objections, 12);
  const std::string question = llm::as_data("case", case_text(table.given)) +
                               llm::as_data("briefing", briefing_text(table.so_far, 5)) +
                               llm::as_data("differential", differential_text(checked.hypotheses)) +
                               llm::as_data("verifier", join(objections, "\n"));
  return table.session.ask(AgentRole::adversary, question,
                           llm::Form<Challenge>{}
                               .at_most("objections", 3)
                               .at_most("biases", 3)
                               .at_most("alternatives", 3)
                               .at_most("reflection", 300));
}

}  // namespace noso::consult
