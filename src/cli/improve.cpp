#include <fmt/format.h>

#include "cli/case_output.h"
#include "cli/model_use.h"
#include "files/whole_file.h"
#include "report/workup_report.h"

namespace noso::cli {
namespace {

improvement::Split split_for(const Engine& engine, const Arguments& arguments) {
  const std::vector<formats::ParsedCase> cases = read_cases(engine, arguments);
  if (arguments.held_out.empty()) return improvement::split_cases(cases, arguments.held_out_share);
  Arguments other = arguments;
  other.files = {arguments.held_out};
  return improvement::split_as_given(cases, read_cases(engine, other));
}

}  // namespace

int evolve(const Arguments& arguments) {
  const Engine engine{arguments.overlays};
  std::vector<AgentRole> roles{workup_roles.begin(), workup_roles.end()};
  roles.push_back(AgentRole::evolver);
  const Models models = models_for(arguments, roles);
  Runs runs{arguments.store};
  if (!arguments.run.empty() && !arguments.skills.empty())
    throw InputError{"a tree that is resumed has its own skills"};
  const auto on_progress = [&](Evolution& tree) {
    if (saves(arguments, true)) runs.save(tree);
    show_progress(fmt::format("{} nodes; the best scores {:.3f}", tree.nodes.size(), tree.nodes[tree.best].score));
  };
  const EvolveOptions options{workup_options(arguments, models), arguments.episodes, arguments.exploration,
                              threads_for(arguments, models, uses_any(models, roles)), on_progress};
  const Evolution tree =
      engine.clinic().evolve(arguments.run.empty() ? Evolution{} : runs.load_evolution(arguments.run),
                             split_for(engine, arguments), options, models);
  show_progress("");
  print_result(tree, arguments.format, [&] { return report::evolution_report(tree); });
  if (!arguments.output.empty()) workup::write_skills(tree.nodes[tree.best].skills, arguments.output);
  return exit_ok;
}

int runs_export(const Arguments& arguments) {
  const Evolution tree = Runs{arguments.store}.load_evolution(arguments.run);
  workup::write_skills(tree.nodes.at(tree.best).skills, arguments.output);
  complain(fmt::format("wrote the skills of node {}; use them with --skills {}", tree.best, arguments.output));
  return exit_ok;
}

int improve(const Arguments& arguments) {
  const std::string output = arguments.output.empty() ? "improved.yaml" : arguments.output;
  std::error_code ignored;
  if (std::filesystem::exists(output, ignored))
    throw InputError{output + " exists, and may hold changes that you reviewed; give another --output"};
  const Engine engine{arguments.overlays};
  const Models models = models_for(arguments, std::array{AgentRole::improver});
  const auto on_progress = [&](const Improvement& so_far) {
    if (so_far.cycles.back().accepted) files::replace_file(output, so_far.overlay);
    show_progress(fmt::format("cycle {} of at most {}", so_far.cycles.size(), arguments.improve.cycles));
  };
  const Improvement result = engine.improve(
      split_for(engine, arguments),
      {arguments.improve.cycles, arguments.improve.least_cases, arguments.threads, on_progress, arguments.input.units},
      models);
  show_progress("");
  print_result(result, arguments.format, [&] { return report::improvement_report(result); });
  complain(result.overlay.empty() ? "no change was accepted, so nothing was written"
                                  : fmt::format("wrote {0}; review it, and use it with --knowledge {0}", output));
  interruption().check();
  return result.failed ? exit_some_failed : exit_ok;
}

}  // namespace noso::cli
