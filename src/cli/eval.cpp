#include <fmt/format.h>

#include "cli/console.h"
#include "clinical/error.h"
#include "files/encoding.h"
#include "files/replace.h"
#include "formats/case_parser.h"
#include "report/coding_report.h"
#include "report/run_report.h"

namespace noso::cli {
namespace {

std::vector<formats::ParsedCase> read_cases(const Engine& engine, const Arguments& arguments) {
  std::vector<formats::ParsedCase> cases;
  for (const std::string& path : arguments.files) {
    Input input{path};
    const auto reader = engine.open(input.stream(), input.name(), arguments.input);
    while (const auto record = reader->next()) cases.push_back(formats::parse_case(*record));
    complain(reader->take_warnings());
  }
  return cases;
}

std::string read_text(const std::string& path) {
  const std::string bytes = Input{path}.read_all();
  if (bytes.empty()) throw InputError{path + ": it is empty"};
  return files::to_utf8(bytes);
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

}  // namespace

int eval_diagnose(const Arguments& arguments) {
  const evaluation::EvaluateOptions options{arguments.perturb, arguments.threads,
                                            arguments.against.empty() ? "" : read_text(arguments.against)};
  const Engine engine{arguments.overlays};
  const evaluation::Run run = engine.evaluate(read_cases(engine, arguments), options);
  print_result(run, arguments.format, [&] { return report::run_report(run, arguments.misses); });
  if (!arguments.html.empty()) files::replace_file(arguments.html, report::run_html(run));
  return report_failures(run);
}

int eval_code(const Arguments& arguments) {
  const Engine engine{arguments.overlays};
  const evaluation::CodeRun run =
      engine.coder(arguments.store, arguments.date)
          .evaluate(read_cases(engine, arguments), {arguments.coding, arguments.repeats, arguments.threads});
  print_result(run, arguments.format, [&] { return report::code_run_report(run, arguments.misses); });
  if (!arguments.html.empty()) files::replace_file(arguments.html, report::to_html(report::code_run_report(run, true)));
  return report_failures(run);
}

int eval_generate(const Arguments& arguments) {
  for (const evaluation::SyntheticCase& made : Engine{arguments.overlays}.generate(arguments.generate))
    print(formats::to_json(made) + "\n");
  return exit_ok;
}

int eval_fit(const Arguments& arguments) {
  const auto on_round = [&](int round, double loss) {
    complain(fmt::format("round {} of {}: loss {:.4f}", round, arguments.rounds, loss));
  };
  const Engine engine{arguments.overlays};
  const knowledge::Weights weights =
      engine.fit_weights(read_cases(engine, arguments), {arguments.rounds, arguments.threads, on_round});
  print(fmt::format("format: {}\n# Written by 'noso eval fit'.\nweights:\n", knowledge::format_version));
  for_each_member(weights,
                  [](std::string_view name, double weight) { print(fmt::format("  {}: {}\n", name, weight)); });
  return exit_ok;
}

}  // namespace noso::cli
