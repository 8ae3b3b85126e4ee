#include <fmt/format.h>

#include "cli/case_output.h"
#include "cli/model_use.h"
#include "clinical/strings.h"
#include "files/whole_file.h"
#include "report/coding_report.h"

namespace noso::cli {
namespace {

constexpr std::array coder_role{AgentRole::coder};

Revision revision_in(const Arguments& arguments) {
  Revision revision;
  std::vector<std::string> selected = codes_in(arguments.selected);
  std::erase(selected, "none");
  if (!arguments.selected.empty()) {
    if (arguments.batch.empty()) throw InputError{"--select needs a batch"};
    revision.selections.emplace_back(arguments.batch, selected);
  }
  for (const std::string& feedback : arguments.feedback) {
    const std::size_t sign = feedback.find('=');
    const bool names_batch = sign != std::string::npos && feedback.find(' ') > sign;
    if (!names_batch && arguments.batch.empty()) throw InputError{"name a batch, or write the feedback as BATCH=WORDS"};
    revision.feedback_map.emplace_back(names_batch ? feedback.substr(0, sign) : arguments.batch,
                                       feedback.substr(names_batch ? sign + 1 : 0));
  }
  return revision;
}

}  // namespace

CodingOptions coding_options(const Arguments& arguments) {
  CodingOptions options = arguments.coding;
  if (arguments.system_prompt_file.empty()) return options;
  options.system_prompt = trim(files::read_text(arguments.system_prompt_file));
  if (options.system_prompt.empty()) throw InputError{arguments.system_prompt_file + ": it is empty"};
  return options;
}

int code(const Arguments& arguments) {
  const Engine engine{arguments.overlays};
  const Models models = models_for(arguments, coder_role);
  const Coder coder = engine.coder(arguments.store, arguments.date);
  const CodingOptions options = coding_options(arguments);
  const bool has_model = models.uses(AgentRole::coder);
  if (!is_for_people(arguments.format)) complain(coder.warnings());
  Runs runs{arguments.store};
  Arguments reading = arguments;
  reading.input.empty_is_note = true;
  reading.threads = threads_for(arguments, models, has_model);
  return print_cases(engine, reading, [&](const formats::ParsedCase& parsed, bool show_id) -> Printed {
    if (!parsed.error.empty()) return failure(parsed.given.id, parsed.error, arguments.format);
    CodingRun run = coder.code(parsed.given, options, models);
    if (saves(arguments, has_model)) runs.save(run);
    if (is_for_people(arguments.format))
      return {render(report::coding_report(run.coding, show_id, arguments.tree), arguments.format)};
    return {serial::to_json(run.coding, arguments.format == Format::json), parsed.given.warnings};
  });
}

int rewind(const Arguments& arguments) {
  const Engine engine{arguments.overlays};
  Runs runs{arguments.store};
  const CodingRun original = runs.load_coding(arguments.run);
  const Models models = models_for(arguments, coder_role, {{"coder", original.model}});
  CodingRun fork = engine.coder_of(original, arguments.store).rewind(original, revision_in(arguments), models);
  runs.save(fork);
  print_result(fork.coding, arguments.format, [&] { return report::coding_report(fork.coding, true, arguments.tree); });
  return exit_ok;
}

}  // namespace noso::cli
