#pragma once

#include <functional>

#include "inference/case_facts.h"
#include "inference/scores.h"
#include "workup/catalog.h"
#include "workup/result.h"
#include "workup/skills.h"

namespace noso {
namespace llm {
class Session;
}

enum class Move : std::uint8_t { exam, lab, imaging, procedure, criteria, answer };
BOOST_DESCRIBE_ENUM(Move, exam, lab, imaging, procedure, criteria, answer)

// What the orchestrator does with a turn.
struct Decision {
  Move move = Move::answer;
  std::string name;  // A test, or a diagnosis
  std::string reason;
  std::string management;
  AgentRole agent = AgentRole::orchestrator;
};

namespace workup {

// The engine's view of what has been revealed.
struct Assessment {
  // Results that are out of range by less than `least_degree` are left out.
  Assessment(const Case& revealed, UnitSystem units, double least_degree, const knowledge::Knowledge& knowledge);

  inference::CaseFacts facts;
  inference::Scores scores;
  Briefing briefing;  // Only its differential
};

// What the agents can see. The chart is not among it.
struct Desk {
  const Workup& so_far;
  const SkillBundle& skills;
  const Catalog& catalog;
  const knowledge::Knowledge& knowledge;
  llm::Session& session;
  std::shared_ptr<const Assessment> tracked;  // As of the tracker's last update
  std::vector<Order> placed;
  std::vector<Id> unavailable;
  std::string next_test;      // The tracker's suggestion
  std::string demanded_test;  // The challenger's, until it is ordered
  double cost_left = 0;
  std::size_t turns_left = 0;

  [[nodiscard]] double threshold(AgentRole role, std::string_view name) const {
    return threshold_of(skills, role, name);
  }
  // Whether it, or a panel that holds it, has been ordered.
  [[nodiscard]] bool is_placed(const Order& order) const;
  [[nodiscard]] bool is_open(const Order& order) const {
    return order.refusal.empty() && !is_placed(order) && order.cost <= cost_left;
  }
  // For a model: the history, the log and the differential.
  [[nodiscard]] std::string notebook() const;
};

struct Prospect {
  Order order;
  RecommendedTest test;
};
// The open tests that would most narrow the tracked differential for their cost, best first.
std::vector<Prospect> prospects(const Desk& desk);

// Each asks its model if the session has one for it, and else takes its offline form.
Decision orchestrate(const Desk& desk);
LabInterpretation interpret_labs(const Desk& desk, std::span<const LabValue> news, const Assessment& all);
DifferentialUpdate track(const Desk& desk);
WorkupChallenge challenge(const Desk& desk, const std::string& diagnosis, const Assessment& all);

}  // namespace workup
}  // namespace noso
