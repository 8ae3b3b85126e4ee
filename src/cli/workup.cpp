#include <fmt/format.h>

#include <iostream>

#include "cli/case_output.h"
#include "cli/model_use.h"
#include "clinical/strings.h"
#include "files/encoding.h"
#include "files/whole_file.h"
#include "report/figures.h"
#include "report/workup_report.h"

namespace noso::cli {
namespace {

// The dialogue keeps off standard output where that is for a program.
void say(const std::string& text, const Arguments& arguments) {
  is_for_people(arguments.format) ? print(text) : void(std::cerr << text);
}
void say(const report::Document& document, const Arguments& arguments) {
  say(render(document, Format::text), arguments);
}

// None at the end of input.
std::optional<std::string> ask(const std::string& prompt, const Arguments& arguments) {
  say(report::printable(prompt), arguments);
  std::string line;
  if (!std::getline(std::cin, line)) return std::nullopt;
  return std::string{trim(files::to_utf8(line))};
}

// noso proposes, and the user gives each result.
WorkupHooks interactive_hooks(const Arguments& arguments) {
  WorkupHooks hooks;
  hooks.supply = [&](const Action& action) -> std::optional<std::string> {
    say(fmt::format("\nNext: {}\n", report::printable(action.name + ", since " + action.reason)), arguments);
    const std::string result = ask("Result, or Enter if there is none: ", arguments).value_or("");
    return result.empty() ? std::nullopt : std::optional{result};
  };
  hooks.on_progress = [&, shown = std::optional<std::size_t>{}](const Workup& workup) mutable {
    bool has_moved = !shown;
    for (const Action& action : std::span{workup.actions}.subspan(shown.value_or(0))) {
      if (action.available && !workup.finished) say(report::action_report(action, false), arguments);
      has_moved |= action.update && action.available;
    }
    shown = workup.actions.size();
    if (has_moved) say(report::differential_report(workup.state.differential), arguments);
  };
  return hooks;
}

// The user orders and diagnoses, and sees nothing of what noso thinks until the end.
WorkupHooks practice_hooks(const Arguments& arguments) {
  WorkupHooks hooks;
  hooks.decide = [&](const Workup& workup) -> std::optional<Decision> {
    if (workup.turns == 0) {
      report::Document opening{
          "", {}, "Type a test (exam, CBC, chest x-ray), 'criteria DISEASE', or 'diagnose DISEASE; MANAGEMENT'."};
      std::vector<std::string> lines;
      for (const std::string_view line : split(workup.history, '\n')) lines.emplace_back(line);
      std::erase(lines, "");
      opening.add("History", report::text_rows(lines));
      say(opening, arguments);
    }
    if (!workup.actions.empty() && workup.actions.back().turn == workup.turns)
      say(report::action_report(workup.actions.back(), true), arguments);
    if (!workup.refused_orders.empty() && workup.refused_orders.back().turn == workup.turns)
      say(report::printable("Refused: " + workup.refused_orders.back().reason) + "\n", arguments);
    const bool is_last = workup.turns + 1 == arguments.workup.max_turns;
    for (;;) {
      const auto line = ask(fmt::format("[turn {} of {}, cost {}] {}", workup.turns + 1, arguments.workup.max_turns,
                                        workup.cost, is_last ? "diagnose " : ""),
                            arguments);
      if (!line) return std::nullopt;
      Decision decision = Clinic::decision_in(*line);
      if (is_last && decision.move != Move::answer) decision = Clinic::decision_in("diagnose " + *line);
      if (!decision.name.empty()) return decision;
    }
  };
  return hooks;
}

Printed printed_for(const Workup& workup, bool show_id, const Arguments& arguments) {
  Printed printed;
  if (!workup.finished) printed.error = fmt::format("case {}: {}", workup.id, workup.stop_reason);
  const bool indented = arguments.format == Format::json;
  if (is_for_people(arguments.format)) {
    printed.text = render(report::workup_report(workup, show_id), arguments.format);
  } else {
    printed.text = workup.finished ? serial::to_json(workup, indented)
                                   : serial::to_json(FailedWorkup{workup, printed.error}, indented);
    printed.warnings = workup.warnings;
  }
  return printed;
}

int work_up_one(const Engine& engine, const Models& models, const Arguments& arguments) {
  if ((arguments.practice || arguments.interactive) && arguments.files.front() == "-")
    throw InputError{"standard input is for your answers, so the case must be a file"};
  const formats::ParsedCase parsed = only_case(engine, arguments);
  const Clinic clinic = engine.clinic();
  if (arguments.filing) {
    const std::vector<Filing> filing = clinic.filing(parsed.given);
    print_result(filing, arguments.format, [&] { return report::filing_report(filing); });
    return exit_ok;
  }
  if (arguments.practice && parsed.labels.diagnoses.empty())
    throw InputError{"to grade you, the case needs its 'diagnosis'"};
  WorkupOptions options = workup_options(arguments, models);
  options.challenger &= !arguments.practice;
  WorkupHooks hooks;
  if (arguments.practice || arguments.interactive)
    hooks = arguments.practice ? practice_hooks(arguments) : interactive_hooks(arguments);
  Workup workup = clinic.work_up(parsed.given, options, models, hooks);
  if (arguments.practice) {
    workup = clinic.grade(std::move(workup), parsed.labels).workup;
    std::erase_if(workup.grades, [](const ActionGrade& graded) {
      return graded.agent != AgentRole::orchestrator && !graded.action.starts_with("answer");
    });
    for (ActionGrade& graded : workup.grades) graded.agent = AgentRole::orchestrator;
  }
  say("\n", arguments);
  try {
    if (saves(arguments, uses_any(models, workup_roles))) Runs{arguments.store}.save(workup);
    if (!arguments.html.empty())
      files::replace_file(arguments.html, report::to_html(report::workup_report(workup, false)));
  } catch (const InputError&) {
    // What the user typed cannot be had again by repeating the command.
    print_alone(printed_for(workup, false, arguments), arguments.format);
    throw;
  }
  return print_alone(printed_for(workup, false, arguments), arguments.format);
}

}  // namespace

WorkupOptions workup_options(const Arguments& arguments, const Models& models) {
  WorkupOptions options = arguments.workup;
  options.units = arguments.input.units;
  options.skills = workup::load_skills(models.prompts(), arguments.skills);
  return options;
}

int work_up(const Arguments& arguments) {
  const Engine engine{arguments.overlays};
  const Models models = models_for(arguments, workup_roles);
  if (arguments.interactive || arguments.practice || arguments.filing || !arguments.html.empty() ||
      !arguments.case_id.empty())
    return work_up_one(engine, models, arguments);
  const Clinic clinic = engine.clinic();
  const WorkupOptions options = workup_options(arguments, models);
  const bool has_model = uses_any(models, workup_roles);
  Runs runs{arguments.store};
  WorkupHooks hooks;
  if (saves(arguments, has_model)) hooks.on_progress = [&](Workup& so_far) { runs.save(so_far); };
  Arguments reading = arguments;
  reading.threads = threads_for(arguments, models, has_model);
  return print_cases(engine, reading, [&](const formats::ParsedCase& parsed, bool show_id) {
    if (!parsed.error.empty()) return failure(parsed.given.id, parsed.error, arguments.format);
    return printed_for(clinic.work_up(parsed.given, options, models, hooks), show_id, arguments);
  });
}

}  // namespace noso::cli
