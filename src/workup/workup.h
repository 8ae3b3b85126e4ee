#pragma once

#include "knowledge/label_matcher.h"
#include "workup/agents.h"

namespace noso {

struct WorkupOptions {
  std::size_t max_turns = 12;
  double max_cost = 30;
  bool tracker = true;
  bool challenger = true;
  UnitSystem units = UnitSystem::unknown;
  SkillBundle skills;  // The built-in ones if empty
};

// For a user who takes a part. Each may be empty.
struct WorkupHooks {
  // In place of the orchestrator. With no decision the work-up stops, unfinished.
  std::function<std::optional<Decision>(const Workup&)> decide;
  // In place of the chart: the result of a test, or none if there is none.
  std::function<std::optional<std::string>(const Action&)> supply;
  // After the opening, each action and the end.
  std::function<void(Workup&)> on_progress;
};

namespace workup {

struct Resources {
  const knowledge::Knowledge& knowledge;
  const knowledge::LabelMatcher& names;
  const Catalog& catalog;
  llm::Session& session;
};

// A model's failure or a cancellation leaves it unfinished, with all that it had done.
Workup work_up(const Case& chart, const WorkupOptions& options, const Resources& resources,
               const WorkupHooks& hooks = {});

}  // namespace workup
}  // namespace noso
