#include "improvement/evolver.h"

#include <fmt/format.h>

#include <cmath>
#include <random>
#include <ranges>

#include "clinical/strings.h"
#include "llm/session.h"

namespace noso::improvement {
namespace {

struct Rewrite {
  std::string explanation;
  std::string skill;
};
BOOST_DESCRIBE_STRUCT(Rewrite, (), (explanation, skill))

Skill& skill_in(SkillBundle& bundle, AgentRole role) {
  return std::ranges::find(bundle, name_of(role), &SkillBundle::value_type::first)->second;
}

// By its blame, less for each rewrite of it that did not help.
std::vector<AgentRole> by_fault(const Evolution& tree, const EvolutionNode& parent, const WorkupOptions& options) {
  std::vector<AgentRole> roles{workup_roles.begin(), workup_roles.end()};
  if (!options.tracker) std::erase(roles, AgentRole::tracker);
  if (!options.challenger) std::erase(roles, AgentRole::challenger);
  std::ranges::stable_sort(roles, std::greater{}, [&](AgentRole role) {
    const auto failures = std::ranges::count_if(tree.nodes, [&](const EvolutionNode& node) {
      return node.agent == role && node.score <= tree.nodes[*node.parent].score;
    });
    return (0.1 + *value_at(parent.blame, name_of(role))) / static_cast<double>(1 + failures);
  });
  return roles;
}

// What a like change did before counts for it or against it, and one that was never tried has the benefit of doubt.
double promise_of(const Evolution& tree, AgentRole role, std::string_view name, double direction) {
  double sum = 0.05;
  double count = 1;
  for (const EvolutionNode& node : tree.nodes) {
    if (!node.parent) continue;
    const EvolutionNode& parent = tree.nodes[*node.parent];
    const double moved =
        direction * (workup::threshold_of(node.skills, role, name) - workup::threshold_of(parent.skills, role, name));
    if (moved == 0) continue;
    sum += (node.score - parent.score) * (moved > 0 ? 1 : -1);
    ++count;
  }
  return sum / count;
}

// False if each change of the role's thresholds has been tried.
bool vary(EvolutionNode& child, AgentRole role, const Evolution& tree) {
  std::mt19937 random{static_cast<unsigned>(tree.nodes.size())};
  std::optional<std::tuple<double, SkillBundle, std::string>> best;
  for (const workup::Threshold& threshold : workup::known_thresholds()) {
    for (const double steps : threshold.role == role ? std::vector{1.0, -1.0, 3.0, -3.0} : std::vector<double>{}) {
      SkillBundle skills = child.skills;
      double& value =
          std::ranges::find(skill_in(skills, role).thresholds, threshold.name, &Keyed<double>::value_type::first)
              ->second;
      const double old = std::exchange(
          value, std::round(100 * std::clamp(value + (steps * threshold.step), threshold.least, threshold.most)) / 100);
      // The jitter only breaks ties.
      const double promise =
          promise_of(tree, role, threshold.name, steps) + (1e-6 * static_cast<double>(random() % 1000));
      if (std::ranges::count(tree.nodes, skills, &EvolutionNode::skills) == 0 &&
          (!best || promise > std::get<0>(*best)))
        best.emplace(promise, skills, fmt::format("{} from {} to {}", threshold.name, old, value));
    }
  }
  if (best) std::tie(std::ignore, child.skills, child.change) = *best;
  return best.has_value();
}

void ask_for_rewrite(EvolutionNode& child, AgentRole role, const Evolution& tree, const Mask& mask,
                     const Models& models) {
  Skill& skill = skill_in(child.skills, role);
  std::string question =
      fmt::format("The agent at fault is the {}.\n\n", name_of(role)) + llm::as_data("skill", skill.instructions);
  for (const std::string& steps : tree.nodes[*child.parent].feedback) question += llm::as_data("graded_case", steps);
  std::size_t shown = 0;
  for (const EvolutionNode& node : tree.nodes | std::views::reverse) {
    if (node.agent == role && node.score <= tree.nodes[*node.parent].score && ++shown <= 2)
      question += llm::as_data("rewrite_that_did_not_help", workup::skill_of(node.skills, role).instructions);
  }
  const Rewrite answer =
      llm::Session{models}.ask(AgentRole::evolver, question + fmt::format("This is episode {}.", tree.nodes.size()),
                               llm::Form<Rewrite>{}.at_most("explanation", 200).at_most("skill", 1500));
  if (trim(answer.skill).empty()) throw ModelError{"the evolver wrote an empty skill"};
  skill.instructions = mask.apply(std::string{trim(answer.skill)});
  child.change = mask.apply(answer.explanation);
}

}  // namespace

Mask::Mask(std::span<const formats::ParsedCase> cases, const evaluation::Examiner& examiner) {
  for (const formats::ParsedCase& one : cases) {
    for (const std::string& label : one.labels.diagnoses) {
      append_all(names_, {label, std::string{trim(label.substr(0, label.find('(')))}});
      std::vector<Id> conditions{examiner.names.condition_named(label)};
      for (const Id disease : examiner.names.diseases_meant({&label, 1}))
        conditions.push_back(examiner.knowledge.diseases[disease].finding);
      std::erase(conditions, no_id);
      for (const Id id : conditions) {
        names_.push_back(examiner.knowledge.findings[id].label);
        append_all(names_, examiner.knowledge.findings[id].synonyms);
      }
    }
  }
  for (std::string& name : names_) {
    name = lower(name);
    // "Acute appendicitis" is given away by "appendicitis".
    if (name.starts_with("acute ") || name.starts_with("chronic ")) name.erase(0, name.find(' ') + 1);
  }
  // Shorter ones are words too, as ALL is.
  std::erase_if(names_, [](const std::string& name) { return name.size() < 4; });
  sort_unique(names_);
  std::ranges::stable_sort(names_, std::greater{}, &std::string::size);
}

std::string Mask::apply(std::string text) const {
  constexpr std::string_view blank = "____";
  std::string small = lower(text);
  for (const std::string& name : names_) {
    for (std::size_t at = small.find(name); at != std::string::npos; at = small.find(name, at + 1)) {
      if (at > 0 && is_letter(small[at - 1])) continue;
      text.replace(at, name.size(), blank);
      small.replace(at, name.size(), blank);
    }
  }
  return text;
}

EvolutionNode rewrite(const Evolution& tree, std::size_t parent, const WorkupOptions& options, const Mask& mask,
                      const Models& models) {
  const EvolutionNode& from = tree.nodes[parent];
  EvolutionNode child{.parent = parent, .depth = from.depth + 1, .skills = from.skills};
  for (const AgentRole role : by_fault(tree, from, options)) {
    child.agent = role;
    if (models.uses(role) && models.uses(AgentRole::evolver)) {
      ask_for_rewrite(child, role, tree, mask, models);
      return child;
    }
    if (!models.uses(role) && vary(child, role, tree)) return child;
  }
  if (std::ranges::all_of(workup_roles, [&](AgentRole role) { return models.uses(role); }))
    throw InputError{"agents that are models need a model for the evolver"};
  child.change = "nothing, since each change of this bundle has been tried";
  return child;
}

}  // namespace noso::improvement
