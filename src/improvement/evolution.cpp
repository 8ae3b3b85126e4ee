#include "improvement/evolution.h"

#include <fmt/format.h>

#include <cmath>
#include <ranges>

#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "improvement/evolver.h"

namespace noso::improvement {
namespace {

using evaluation::WorkupOutcome;
using evaluation::WorkupRun;

double value_of(const WorkupRun& run, const std::string& name) {
  return std::ranges::find(run.metrics, name, &evaluation::Metric::name)->value;
}

std::vector<std::string> feedback_from(const WorkupRun& run, const Mask& mask) {
  constexpr std::size_t most_cases = 3;
  constexpr std::size_t most_steps = 14;
  std::vector<const WorkupOutcome*> worst;
  for (const WorkupOutcome& one : run.cases) worst.push_back(&one);
  std::ranges::stable_sort(worst, {}, &WorkupOutcome::score);
  keep_first(worst, most_cases);
  std::vector<std::string> cases;
  for (const WorkupOutcome* one : worst) {
    std::vector<std::string> lines;
    for (const ActionGrade& step : one->workup.grades)
      lines.push_back(fmt::format("turn {}, {}, {}: {} ({})", step.turn, name_of(step.agent), step.action,
                                  name_of(step.grade), step.reason));
    if (lines.size() > most_steps) lines.erase(lines.begin() + (most_steps / 2), lines.end() - (most_steps / 2));
    for (const Action& action : one->workup.actions | std::views::reverse | std::views::take(3)) {
      if (action.update)
        lines.push_back(fmt::format("turn {}, the tracker said: {}", action.turn, action.update->reasoning));
      if (action.interpretation)
        lines.push_back(
            fmt::format("turn {}, the lab_interpreter said: {}", action.turn, action.interpretation->interpretation));
      if (action.challenge)
        lines.push_back(fmt::format("turn {}, the challenger said: {}", action.turn, action.result));
    }
    cases.push_back(mask.apply(join(lines, "\n")));
  }
  return cases;
}

void take_scores(EvolutionNode& node, const WorkupRun& run, const Mask& mask) {
  // An outage says nothing of a skill.
  if (std::ranges::all_of(run.cases, [](const WorkupOutcome& one) { return one.error.has_value(); }))
    throw ModelError{*run.cases.front().error};
  node.score = value_of(run, "score");
  node.accuracy = value_of(run, "accuracy");
  for (const auto& [agent, counts] : run.grades)
    node.blame.emplace_back(
        agent, static_cast<double>(*value_at(counts, "LOW_YIELD") + (5 * *value_at(counts, "CRITICAL_ERROR"))) /
                   static_cast<double>(run.cases.size()));
  node.feedback = feedback_from(run, mask);
}

std::string setting_of(const Split& split, const WorkupOptions& options, const Models& models) {
  std::vector<std::string> agents;
  for (const AgentRole role : workup_roles) agents.push_back(label_of(models.choice_for(role)));
  return fmt::format("cases {}; agents {}; {} turns; cost {}{}{}", split.digest, join(agents), options.max_turns,
                     options.max_cost, options.tracker ? "" : "; no tracker",
                     options.challenger ? "" : "; no challenger");
}

}  // namespace

std::size_t choose_parent(const Evolution& tree, double exploration) {
  constexpr double alpha = 0.8;
  if (tree.nodes.back().score <= tree.nodes[tree.best].score - 1) return tree.best;
  const double count = std::max(2.0, static_cast<double>(tree.nodes.size()));
  return std::ranges::max_element(
             tree.nodes, {},
             [&](const EvolutionNode& node) {
               const auto children = std::ranges::count(tree.nodes, std::optional{node.id}, &EvolutionNode::parent);
               return node.score + (exploration * std::pow(alpha, node.depth) *
                                    std::sqrt(std::log(count) / static_cast<double>(1 + children)));
             })
      ->id;
}

Evolution evolve(Evolution tree, const Split& split, const EvolveOptions& options, const evaluation::Examiner& examiner,
                 const Models& models) {
  const std::string setting = setting_of(split, options.workup, models);
  if (!tree.nodes.empty() && tree.setting != setting)
    throw InputError{fmt::format("the tree's scores rest on [{}], and this is [{}]", tree.setting, setting)};
  tree.setting = setting;
  tree.choosing_cases = split.choosing.size();
  tree.held_out_cases = split.held_out.size();
  tree.held_out_before = tree.held_out_after = {};
  const Mask mask{split.choosing, examiner};
  const Usage earlier = tree.usage;
  const auto play = [&](const SkillBundle& skills, std::span<const formats::ParsedCase> cases) {
    WorkupOptions playing = options.workup;
    playing.skills = skills;
    return evaluation::evaluate_workups(cases, playing, options.threads, examiner, models);
  };
  const auto report = [&] {
    tree.usage = earlier;
    tree.usage += models.usage();
    if (options.on_progress) options.on_progress(tree);
  };
  const auto add = [&](EvolutionNode node) {
    node.id = tree.nodes.size();
    take_scores(node, play(node.skills, split.choosing), mask);
    if (tree.nodes.empty() || node.score > tree.nodes[tree.best].score + 1e-6) tree.best = node.id;
    tree.nodes.push_back(std::move(node));
    report();
  };
  if (tree.nodes.empty()) add({.change = "the starting skills", .skills = options.workup.skills});
  for (std::size_t episode = 0; episode < options.episodes; ++episode)
    add(rewrite(tree, choose_parent(tree, options.exploration), options.workup, mask, models));
  tree.held_out_before = play(tree.nodes.front().skills, split.held_out).metrics;
  tree.held_out_after =
      tree.best == 0 ? tree.held_out_before : play(tree.nodes[tree.best].skills, split.held_out).metrics;
  report();
  return tree;
}

}  // namespace noso::improvement
