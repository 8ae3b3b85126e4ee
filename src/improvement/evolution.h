#pragma once

#include "evaluation/workup_run.h"
#include "improvement/split.h"

namespace noso {

struct EvolutionNode {
  std::size_t id = 0;
  std::optional<std::size_t> parent;
  std::size_t depth = 0;
  std::optional<AgentRole> agent;  // Whose skill was changed
  std::string change;
  double score = 0;
  double accuracy = 0;
  Keyed<double> blame;                // Each agent's weight of poor grades
  std::vector<std::string> feedback;  // Graded steps of its worst cases, with the answers masked
  SkillBundle skills;
};
BOOST_DESCRIBE_STRUCT(EvolutionNode, (), (id, parent, depth, agent, change, score, accuracy, blame, feedback, skills))

struct Evolution {
  std::vector<EvolutionNode> nodes;
  std::size_t best = 0;
  std::size_t choosing_cases = 0;
  std::size_t held_out_cases = 0;
  std::string setting;                              // The cases, models and limits that its scores rest on
  std::vector<evaluation::Metric> held_out_before;  // Of the root
  std::vector<evaluation::Metric> held_out_after;   // Of the best
  Usage usage;
  std::optional<std::string> run;
};
BOOST_DESCRIBE_STRUCT(Evolution, (),
                      (nodes, best, choosing_cases, held_out_cases, setting, held_out_before, held_out_after, usage,
                       run))

struct EvolveOptions {
  WorkupOptions workup;  // Its skills are the root's
  std::size_t episodes = 10;
  double exploration = 1;  // UCB's c
  std::size_t threads = 0;
  std::function<void(Evolution&)> on_progress;  // After each episode, and at the end
};

namespace improvement {

// The node to rewrite next: by UCB, or the best one if the last episode fell a point or more below it.
std::size_t choose_parent(const Evolution& tree, double exploration);

// Adds episodes to a tree, which may be empty. Throws InputError if the tree grew in another setting, ModelError and
// Cancelled; the episodes before that have been reported.
Evolution evolve(Evolution tree, const Split& split, const EvolveOptions& options, const evaluation::Examiner& examiner,
                 const Models& models);

}  // namespace improvement
}  // namespace noso
