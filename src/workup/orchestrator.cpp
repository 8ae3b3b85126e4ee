#include <fmt/format.h>

#include "clinical/strings.h"
#include "llm/session.h"
#include "workup/agents.h"

namespace noso::workup {
namespace {

struct Step {
  std::string explanation;
  Move action = Move::answer;
  std::string name;
  std::string management;
};
BOOST_DESCRIBE_STRUCT(Step, (), (explanation, action, name, management))

Decision to_order(const Order& order, std::string reason, AgentRole agent) {
  constexpr std::array moves{Move::exam, Move::exam, Move::exam, Move::exam, Move::lab, Move::imaging, Move::procedure};
  return {moves.at(static_cast<std::size_t>(order.kind)), order.name, std::move(reason), "", agent};
}

// That order, or what must come before it.
Decision safely(const Order& order, std::string reason, AgentRole agent, const Desk& desk) {
  const inference::CaseFacts& facts = desk.tracked->facts;
  for (const knowledge::Precaution& precaution : desk.knowledge.precautions) {
    const Order first = desk.catalog.order_for(desk.knowledge.analytes[precaution.analyte].test, precaution.analyte);
    if (contains(precaution.before, order.test) && desk.is_open(first) && !facts.picture.statuses[precaution.settles] &&
        inference::evaluate(precaution.when, facts.picture, facts.measurements, desk.knowledge).is_true())
      return to_order(first, precaution.reason, AgentRole::orchestrator);
  }
  return to_order(order, std::move(reason), agent);
}

std::optional<Decision> next_order(const Desk& desk) {
  if (static_cast<double>(desk.so_far.orders) >= desk.threshold(AgentRole::orchestrator, "most_orders"))
    return std::nullopt;
  if (const Order demanded = desk.catalog.resolve(desk.demanded_test); desk.is_open(demanded))
    return safely(demanded, "the challenger asks for it", AgentRole::challenger, desk);
  if (desk.so_far.state.confidence >= desk.threshold(AgentRole::orchestrator, "stop_confidence")) return std::nullopt;
  const Order suggested = desk.catalog.resolve(desk.next_test);
  if (desk.session.uses(AgentRole::tracker) && desk.is_open(suggested))
    return safely(suggested, "the tracker suggests it", AgentRole::tracker, desk);
  for (const auto& [order, test] : prospects(desk)) {
    if (test.expected_information_gain >= desk.threshold(AgentRole::orchestrator, "least_gain"))
      return safely(order,
                    fmt::format("{:.2f} bits; it looks for {}", test.expected_information_gain, join(test.looks_for)),
                    order.key == suggested.key ? AgentRole::tracker : AgentRole::orchestrator, desk);
  }
  return std::nullopt;
}

Decision by_thresholds(const Desk& desk) {
  const Workup& so_far = desk.so_far;
  const bool may_examine = desk.is_open(Catalog::physical());
  if (may_examine && desk.threshold(AgentRole::orchestrator, "examines_first") >= 0.5)
    return to_order(Catalog::physical(), "it comes first", AgentRole::orchestrator);
  if (auto order = next_order(desk)) return *order;
  if (may_examine && desk.demanded_test == Catalog::physical().name)
    return to_order(Catalog::physical(), "the challenger asks for it", AgentRole::challenger);
  const bool has_looked_up = std::ranges::count(so_far.actions, ActionKind::criteria, &Action::kind) > 0;
  // With no tracker, the differential on the desk is still that of the history.
  if (!has_looked_up && !desk.next_test.empty() && !so_far.state.differential.empty())
    return {Move::criteria, so_far.state.differential.front().diagnosis, "to check the leader before answering"};
  return {Move::answer, "",
          so_far.state.confidence >= desk.threshold(AgentRole::orchestrator, "stop_confidence")
              ? "it is confident enough"
              : "no further order is worth placing"};
}

}  // namespace

Decision orchestrate(const Desk& desk) {
  if (!desk.session.uses(AgentRole::orchestrator)) return by_thresholds(desk);
  std::string question = desk.notebook();
  if (!desk.next_test.empty()) question += llm::as_data("tracker_suggests", desk.next_test);
  question += fmt::format("Turns left: {}. Cost so far: {}. What do you do now?", desk.turns_left, desk.so_far.cost);
  const Step step = desk.session.ask(AgentRole::orchestrator, question,
                                     llm::Form<Step>{}.at_most("name", 70).at_most("management", 250),
                                     skill_of(desk.skills, AgentRole::orchestrator).instructions);
  const auto follows = [&](const std::string& advice) {
    return step.action < Move::criteria && !advice.empty() &&
           desk.catalog.resolve(advice).key == desk.catalog.resolve(step.name).key;
  };
  Decision decision{step.action, step.name, step.explanation, step.management};
  if (follows(desk.next_test)) decision.agent = AgentRole::tracker;
  if (follows(desk.demanded_test)) decision.agent = AgentRole::challenger;
  return decision;
}

}  // namespace noso::workup
