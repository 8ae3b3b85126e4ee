#include <fmt/format.h>

#include <mutex>

#include "cli/case_output.h"
#include "clinical/strings.h"
#include "report/coding_report.h"
#include "service/runs.h"

namespace noso::cli {
namespace {

int show(const Coding& coding, const Arguments& arguments) {
  print_result(coding, arguments.format, [&] { return report::coding_report(coding, true, arguments.tree); });
  return exit_ok;
}

}  // namespace

int code(const Arguments& arguments) {
  const Engine engine{arguments.overlays};
  const Coder coder = engine.coder(arguments.store, arguments.date);
  const bool as_text = arguments.format == Format::text || arguments.format == Format::markdown;
  if (!as_text) complain(coder.warnings());
  std::optional<store::Store> store;
  if (arguments.save) store.emplace(arguments.store);
  std::mutex saving;
  Arguments reading = arguments;
  reading.input.empty_is_note = true;
  return print_cases(engine, reading, [&](const formats::ParsedCase& parsed, bool show_id) -> Printed {
    const bool indented = arguments.format == Format::json;
    if (!parsed.error.empty())
      return {as_text ? "" : formats::to_json(FailedCase{parsed.given.id, parsed.error}, indented), {}, parsed.error};
    CodingRun run = coder.code(parsed.given, arguments.coding);
    if (store) {
      const std::lock_guard lock{saving};
      service::save_run(run, *store);
    }
    if (as_text) return {render(report::coding_report(run.coding, show_id, arguments.tree), arguments.format)};
    return {formats::to_json(run.coding, indented), parsed.given.warnings};
  });
}

int rewind(const Arguments& arguments) {
  std::vector<std::string> selected = codes_in(arguments.selected);
  std::erase(selected, "none");
  return show(Engine{arguments.overlays}.rewind(arguments.store, arguments.run, arguments.batch, selected).coding,
              arguments);
}

int runs_list(const Arguments& arguments) {
  const std::vector<RunSummary> runs = Engine::runs(arguments.store);
  print_result(runs, arguments.format, [&] {
    report::Document document{"", {}, runs.empty() ? "No run is saved; 'noso code --save' saves one." : ""};
    std::vector<report::Row> rows;
    for (const RunSummary& run : runs)
      rows.push_back({{run.run, run.created_at, run.kind, run.forked_from.value_or(""), run.summary}});
    document.add("", std::move(rows), report::Tone::strong, {"Run", "Saved", "Kind", "Fork of", "Result"});
    return document;
  });
  return exit_ok;
}

int runs_show(const Arguments& arguments) {
  return show(Engine::run(arguments.store, arguments.run).coding, arguments);
}

int runs_delete(const Arguments& arguments) {
  for (const std::string& run : arguments.words) complain("deleted run " + Engine::delete_run(arguments.store, run));
  return exit_ok;
}

}  // namespace noso::cli
