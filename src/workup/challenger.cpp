#include <fmt/format.h>

#include "clinical/strings.h"
#include "llm/session.h"
#include "workup/agents.h"

namespace noso::workup {
namespace {

// It sends the work-up back only with a test that could settle its objection.
WorkupChallenge from_engine(const Desk& desk, const std::string& diagnosis, const Assessment& all) {
  WorkupChallenge challenge;
  const std::vector<Prospect> open = prospects(desk);
  const auto object = [&](std::string objection, const std::string& disease) {
    challenge.objections.push_back(std::move(objection));
    const auto telling = std::ranges::find_if(
        open, [&](const Prospect& one) { return contains(one.test.hypotheses_affected, disease); });
    if (challenge.suggested_test.empty() && telling != open.end()) challenge.suggested_test = telling->order.name;
  };
  if (desk.is_open(Catalog::physical())) {
    challenge.objections.emplace_back("the patient has not been examined");
    challenge.suggested_test = Catalog::physical().name;
  }
  const std::vector<Hypothesis>& ranked = all.briefing.engine_hypotheses;
  const auto leader =
      std::ranges::find(ranked, lower(diagnosis), [](const Hypothesis& one) { return lower(one.name); });
  if (!ranked.empty() && leader != ranked.begin() && ranked.front().posterior_probability >= 0.3) {
    challenge.alternatives.push_back(ranked.front().name);
    object(fmt::format("the findings favor {}", ranked.front().name), ranked.front().disease);
  }
  for (const Hypothesis& danger : all.briefing.cant_miss) {
    if (danger.posterior_probability < desk.threshold(AgentRole::challenger, "danger_probability") ||
        danger.name == diagnosis)
      continue;
    challenge.alternatives.push_back(danger.name);
    object(fmt::format("{} ({:.0f}%) is not ruled out", danger.name, 100 * danger.posterior_probability),
           danger.disease);
  }
  if (leader != ranked.end() && desk.so_far.orders == 0) object("no test has been tried", leader->disease);
  if (leader != ranked.end() && !leader->orphan_findings.empty())
    object("it does not explain " + join(leader->orphan_findings),
           all.briefing.also_present.empty() ? "" : all.briefing.also_present.front().disease);
  challenge.send_back = !challenge.suggested_test.empty();
  return challenge;
}

}  // namespace

WorkupChallenge challenge(const Desk& desk, const std::string& diagnosis, const Assessment& all) {
  if (!desk.session.uses(AgentRole::challenger)) return from_engine(desk, diagnosis, all);
  return desk.session.ask(
      AgentRole::challenger, desk.notebook() + llm::as_data("proposed_diagnosis", diagnosis),
      llm::Form<WorkupChallenge>{}.at_most("objections", 2).at_most("alternatives", 2).at_most("suggested_test", 60),
      skill_of(desk.skills, AgentRole::challenger).instructions);
}

}  // namespace noso::workup
