#include <fmt/format.h>

#include <sstream>

#include "cli/console.h"
#include "clinical/error.h"
#include "formats/encoding.h"
#include "report/run_report.h"

namespace noso::cli {
namespace {

std::vector<formats::ParsedCase> read_cases(const std::vector<std::string>& files) {
  std::vector<formats::ParsedCase> cases;
  for (const std::string& path : files) {
    Input input{path};
    formats::RecordReader reader{input.stream(), input.name()};
    while (const auto record = reader.next()) cases.push_back(formats::parse_case(*record));
  }
  return cases;
}

std::string read_text(const std::string& path) {
  std::ostringstream bytes;
  bytes << Input{path}.stream().rdbuf();
  if (bytes.view().empty()) throw InputError{path + ": it is empty"};
  return formats::to_utf8(bytes.view());
}

void write_text(const std::string& path, const std::string& text) {
  std::ofstream file{path, std::ios::binary};
  file << text;
  file.close();
  if (!file) throw InputError{path + ": cannot be written"};
}

}  // namespace

int eval_diagnose(const Arguments& arguments) {
  const evaluation::EvaluateOptions options{arguments.perturb, arguments.threads,
                                            arguments.against.empty() ? "" : read_text(arguments.against)};
  const evaluation::Run run = Engine{arguments.overlays}.evaluate(read_cases(arguments.files), options);
  print_result(run, arguments.format, [&] { return report::run_report(run, arguments.misses); });
  if (!arguments.html.empty()) write_text(arguments.html, report::run_html(run));
  int status = exit_ok;
  for (const evaluation::CaseOutcome& one : run.cases) {
    if (!one.error) continue;
    complain(fmt::format("case {}: {}", one.id, *one.error));
    status = exit_some_failed;
  }
  return status;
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
  const knowledge::Weights weights =
      Engine{arguments.overlays}.fit(read_cases(arguments.files), {arguments.rounds, arguments.threads, on_round});
  print(fmt::format("format: {}\n# Written by 'noso eval fit'.\nweights:\n", knowledge::format_version));
  for_each_member(weights,
                  [](std::string_view name, double weight) { print(fmt::format("  {}: {}\n", name, weight)); });
  return exit_ok;
}

}  // namespace noso::cli
