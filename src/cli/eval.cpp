#include <fmt/format.h>

#include "cli/case_output.h"
#include "cli/model_use.h"
#include "clinical/error.h"
#include "files/whole_file.h"
#include "report/coding_report.h"
#include "report/figures.h"
#include "report/run_report.h"
#include "report/workup_report.h"

namespace noso::cli {
namespace {

std::string read_text(const std::string& path) {
  std::string text = Input{path}.read_text();
  if (text.empty()) throw InputError{path + ": it is empty"};
  return text;
}

template <class Run>
int report_failures(const Run& run) {
  int status = exit_ok;
  for (const auto& one : run.cases) {
    if (!one.error) continue;
    complain(fmt::format("case {}: {}", one.id, *one.error));
    status = exit_some_failed;
  }
  return status;
}

// The models that were named, and after them those to compare with.
std::vector<Models> contenders_for(const Arguments& arguments, std::span<const AgentRole> roles) {
  std::vector<Models> all;
  all.push_back(models_for(arguments, roles));
  for (const std::string& choice : arguments.model.compare)
    all.push_back(all.front().with_main(parse_model_choice(choice)));
  for (const Models& models : all) {
    for (const AgentRole role : roles) static_cast<void>(models.choice_for(role));
    static_cast<void>(models.choice_for(AgentRole::judge));
  }
  return all;
}

// One run in full, or several side by side.
template <class Run>
int print_runs(const std::vector<Run>& runs, const Arguments& arguments,
               const std::function<report::Document(const Run&)>& describe,
               const std::function<std::string(const Run&)>& page) {
  int status = exit_ok;
  std::vector<report::Contender> contenders;
  for (const Run& run : runs) {
    const auto failures = std::ranges::count_if(run.cases, [](const auto& one) { return one.error.has_value(); });
    contenders.push_back({run.agent, run.metrics, run.usage, static_cast<std::size_t>(failures)});
    status = std::max(status, report_failures(run));
  }
  if (runs.size() == 1) {
    print_result(runs.front(), arguments.format, [&] { return describe(runs.front()); });
  } else {
    print_result(runs, arguments.format, [&] { return report::side_by_side(contenders); });
  }
  if (!arguments.html.empty())
    files::replace_file(arguments.html,
                        runs.size() == 1 ? page(runs.front()) : report::to_html(report::side_by_side(contenders)));
  return status;
}

}  // namespace

int eval_diagnose(const Arguments& arguments) {
  evaluation::EvaluateOptions options{arguments.perturb, 0,
                                      arguments.against.empty() ? "" : read_text(arguments.against),
                                      arguments.repeats.value_or(1), arguments.input.units};
  const Engine engine{arguments.overlays};
  const std::vector<Models> contenders = contenders_for(arguments, consult::team_roles);
  const std::vector<formats::ParsedCase> cases = read_cases(engine, arguments);
  std::vector<evaluation::Run> runs;
  for (const Models& models : contenders) {
    const bool has_model = uses_any(models, consult::team_roles);
    if (has_model && arguments.perturb)
      throw InputError{"--perturb changes what the engine has read, so it cannot test a model"};
    options.threads = threads_for(arguments, models, has_model);
    runs.push_back(
        has_model || models.uses(AgentRole::judge)
            ? engine.consultant(models.settings().literature)
                  .evaluate(cases, options, {.units = options.units, .literature = arguments.literature}, models)
            : engine.evaluate(cases, options));
  }
  return print_runs<evaluation::Run>(
      runs, arguments, [&](const auto& run) { return report::run_report(run, arguments.misses); }, report::run_html);
}

int eval_code(const Arguments& arguments) {
  const Engine engine{arguments.overlays};
  const Coder coder = engine.coder(arguments.store, arguments.date);
  const std::vector<Models> contenders = contenders_for(arguments, std::array{AgentRole::coder});
  const std::vector<formats::ParsedCase> cases = read_cases(engine, arguments);
  std::vector<evaluation::CodeRun> runs;
  for (const Models& models : contenders) {
    const bool has_model = models.uses(AgentRole::coder);
    // Repeats cost nothing offline.
    evaluation::CodeEvaluateOptions options{coding_options(arguments), arguments.repeats.value_or(has_model ? 1 : 2),
                                            threads_for(arguments, models, has_model), arguments.raw};
    if (!has_model && contenders.size() > 1) options.coding = {options.coding.setting, options.coding.all_mentions};
    runs.push_back(coder.evaluate(cases, options, models));
    options.coding.zero_shot = !options.coding.zero_shot;
    if (arguments.both_modes && has_model) runs.push_back(coder.evaluate(cases, options, models));
  }
  return print_runs<evaluation::CodeRun>(
      runs, arguments, [&](const auto& run) { return report::code_run_report(run, arguments.misses); },
      [](const auto& run) { return report::to_html(report::code_run_report(run, true)); });
}

int eval_workup(const Arguments& arguments) {
  const Engine engine{arguments.overlays};
  const Clinic clinic = engine.clinic();
  const std::vector<Models> contenders = contenders_for(arguments, workup_roles);
  const std::vector<formats::ParsedCase> cases = read_cases(engine, arguments);
  std::vector<evaluation::WorkupRun> runs;
  for (const Models& models : contenders) {
    WorkupOptions options = workup_options(arguments, models);
    std::vector<std::pair<bool, bool>> switches{{options.tracker, options.challenger}};
    if (arguments.ablate) switches = {{true, true}, {false, true}, {true, false}, {false, false}};
    for (const auto& both : switches) {
      std::tie(options.tracker, options.challenger) = both;
      runs.push_back(
          clinic.evaluate(cases, options, threads_for(arguments, models, uses_any(models, workup_roles)), models));
    }
  }
  return print_runs<evaluation::WorkupRun>(
      runs, arguments, [&](const auto& run) { return report::workup_run_report(run, arguments.misses); },
      [](const auto& run) { return report::to_html(report::workup_run_report(run, true)); });
}

int eval_generate(const Arguments& arguments) {
  for (const evaluation::SyntheticCase& made : Engine{arguments.overlays}.generate(arguments.generate))
    print(serial::to_json(made) + "\n");
  return exit_ok;
}

int eval_fit(const Arguments& arguments) {
  const auto on_round = [&](int round, double loss) {
    complain(fmt::format("round {} of {}: loss {:.4f}", round, arguments.rounds, loss));
  };
  const Engine engine{arguments.overlays};
  const knowledge::Weights weights = engine.fit_weights(
      read_cases(engine, arguments), {arguments.rounds, arguments.threads, on_round, arguments.input.units});
  print(fmt::format("format: {}\n# Written by 'noso eval fit'.\nweights:\n", knowledge::format_version));
  for_each_member(weights,
                  [](std::string_view name, double weight) { print(fmt::format("  {}: {}\n", name, weight)); });
  return exit_ok;
}

}  // namespace noso::cli
