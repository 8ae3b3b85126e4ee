#pragma once

#include <array>
#include <span>

#include "clinical/members.h"
#include "llm/prompts.h"
#include "llm/settings.h"

namespace noso {

inline constexpr std::array workup_roles{AgentRole::orchestrator, AgentRole::lab_interpreter, AgentRole::tracker,
                                         AgentRole::challenger};

// An agent's SKILL.md: instructions for its model form, and thresholds for its offline form.
struct Skill {
  std::string description;
  Keyed<double> thresholds;
  std::string instructions;

  bool operator==(const Skill&) const = default;
};
BOOST_DESCRIBE_STRUCT(Skill, (), (description, thresholds, instructions))

// By the name of each role.
using SkillBundle = Keyed<Skill>;

namespace workup {

struct Threshold {
  AgentRole role;
  std::string_view name;
  double least;
  double most;
  double step;  // A change that is large enough to matter
};
std::span<const Threshold> known_thresholds();

// From the prompts, with each `folder`/ROLE/SKILL.md in place of its own. Thresholds that one leaves out keep their
// values. Throws InputError.
SkillBundle load_skills(const llm::Prompts& prompts, const std::filesystem::path& folder = {});
void write_skills(const SkillBundle& bundle, const std::filesystem::path& folder);

const Skill& skill_of(const SkillBundle& bundle, AgentRole role);
double threshold_of(const SkillBundle& bundle, AgentRole role, std::string_view name);

}  // namespace workup
}  // namespace noso
