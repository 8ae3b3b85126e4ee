#include <fmt/format.h>

#include "cli/console.h"
#include "consult/state.h"
#include "report/coding_report.h"
#include "report/consultation_report.h"
#include "report/workup_report.h"

namespace noso::cli {
namespace {

void show(const CodingRun& run, const Arguments& arguments) {
  print_result(run.coding, arguments.format, [&] { return report::coding_report(run.coding, true, arguments.tree); });
}

void show(const ConsultationRun& run, const Arguments& arguments) {
  print_result(state_of(run.consultation), arguments.format,
               [&] { return report::consultation_report(run.consultation, true, arguments.tree); });
}

void show(const Workup& run, const Arguments& arguments) {
  print_result(run, arguments.format, [&] { return report::workup_report(run, true); });
}

void show(const Evolution& run, const Arguments& arguments) {
  print_result(run, arguments.format, [&] { return report::evolution_report(run); });
}

}  // namespace

int runs_list(const Arguments& arguments) {
  const std::vector<RunSummary> runs = Runs{arguments.store}.list();
  print_result(runs, arguments.format, [&] {
    report::Document document{"", {}, runs.empty() ? "No run is saved; --save saves one." : ""};
    std::vector<report::Row> rows;
    for (const RunSummary& run : runs)
      rows.push_back({{run.run, run.created_at, run.kind, run.forked_from.value_or(""), run.summary}});
    document.add("", std::move(rows), report::Tone::strong, {"Run", "Saved", "Kind", "Fork of", "Result"});
    return document;
  });
  return exit_ok;
}

int runs_show(const Arguments& arguments) {
  std::visit([&](const auto& run) { show(run, arguments); }, Runs{arguments.store}.load(arguments.run));
  return exit_ok;
}

int runs_delete(const Arguments& arguments) {
  Runs runs{arguments.store};
  for (const std::string& run : arguments.words) complain("deleted run " + runs.remove(run));
  return exit_ok;
}

int cache_clear(const Arguments& arguments) {
  complain(fmt::format("deleted {} replies", Runs{arguments.store}.forget_replies()));
  return exit_ok;
}

}  // namespace noso::cli
