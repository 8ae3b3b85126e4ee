#include "report/workup_report.h"

#include <fmt/format.h>

#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "report/figures.h"
#include "report/lab_rows.h"

namespace noso::report {
namespace {

struct Course {
  std::vector<std::string> steps;
  Keyed<std::vector<double>> lines;
};

// Of the five hypotheses that rose highest.
Course course_of(const Workup& workup) {
  Course course{{"History"}};
  std::vector<const DifferentialUpdate*> updates{&workup.opening};
  for (const Action& action : workup.actions) {
    if (!action.update) continue;
    course.steps.push_back(std::to_string(action.turn));
    updates.push_back(&*action.update);
  }
  for (std::size_t step = 0; step < updates.size(); ++step) {
    for (const TrackedDiagnosis& one : updates[step]->updated_differential) {
      auto line = std::ranges::find(course.lines, one.diagnosis, &Keyed<std::vector<double>>::value_type::first);
      (line == course.lines.end() ? course.lines.emplace_back(one.diagnosis, std::vector<double>(updates.size()))
                                  : *line)
          .second[step] = one.probability;
    }
  }
  std::ranges::stable_sort(course.lines, std::greater{},
                           [](const auto& line) { return std::ranges::max(line.second) + line.second.back(); });
  keep_first(course.lines, 5);
  return course;
}

std::string plot_of(const Course& course) {
  constexpr std::array colors{"#2a7ab9", "#d9822b", "#3a9d5d", "#b3509e", "#888888"};
  const auto x = [&](std::size_t step) {
    return 50 + (400.0 * static_cast<double>(step) / static_cast<double>(course.steps.size() - 1));
  };
  const auto y = [](double value) { return 220 - (200 * value); };
  std::string svg =
      R"(<svg viewBox="0 0 760 250" width="760" role="img" aria-label="Probabilities over the steps" font-size="12" fill="currentColor">)";
  for (const double tick : {0.0, 0.5, 1.0})
    svg += fmt::format(R"(<path d="M50 {0}H450" stroke="#8884"/><text x="42" y="{1}" text-anchor="end">{2}%</text>)",
                       y(tick), y(tick) + 4, 100 * tick);
  for (std::size_t step = 0; step < course.steps.size(); ++step)
    svg += fmt::format(R"(<text x="{:.1f}" y="240" text-anchor="middle">{}</text>)", x(step), course.steps[step]);
  for (std::size_t i = 0; i < course.lines.size(); ++i) {
    std::string points;
    for (std::size_t step = 0; step < course.steps.size(); ++step)
      points += fmt::format("{:.1f},{:.1f} ", x(step), y(course.lines[i].second[step]));
    svg += fmt::format(
        R"(<polyline points="{0}" fill="none" stroke="{1}" stroke-width="2.5"/><text x="470" y="{2}" fill="{1}">{3}</text>)",
        points, colors.at(i), 30 + (20 * i), html_text(start_of(course.lines[i].first, 45)));
  }
  return svg + "</svg>\n";
}

void add_course(Document& document, const Workup& workup) {
  const Course course = course_of(workup);
  if (course.steps.size() < 2 || course.lines.empty()) return;
  std::vector<Row> rows;
  for (const auto& [name, values] : course.lines) {
    Row& row = rows.emplace_back(Row{{percent(values.back()), name}, {}, Tone::plain, values.back()});
    std::vector<std::string> path;
    for (const double value : values) path.push_back(percent(value));
    row.remarks.push_back(join(path, " > "));
  }
  document.add("Probabilities, from the history to the last step", std::move(rows));
  document.blocks.back().figure = plot_of(course);
}

Row row_of(const Action& action, bool result_only) {
  const std::string cost = action.cost > 0 ? fmt::format(" (cost {})", action.cost) : "";
  const std::string kind = action.kind >= ActionKind::criteria ? fmt::format("{}: ", name_of(action.kind)) : "";
  Row row{{std::to_string(action.turn), kind + action.name + cost}, {}, action.available ? Tone::strong : Tone::faint};
  if (!result_only && action.is_order() && !action.reason.empty()) row.remarks.push_back("why: " + action.reason);
  for (const std::string_view line : split(action.result, '\n')) row.remarks.emplace_back(line);
  if (result_only) return row;
  if (action.interpretation) row.remarks.push_back("lab interpreter: " + action.interpretation->interpretation);
  if (action.update && action.available) row.remarks.push_back("tracker: " + action.update->reasoning);
  return row;
}

std::vector<Row> step_rows(const Workup& workup) {
  std::vector<std::pair<std::size_t, Row>> steps;
  for (const Action& action : workup.actions) steps.emplace_back(action.turn, row_of(action, false));
  for (const RefusedOrder& refused : workup.refused_orders)
    steps.emplace_back(refused.turn, Row{{std::to_string(refused.turn),
                                          fmt::format("'{}' was refused: {}", refused.name, refused.reason)},
                                         {},
                                         Tone::caution});
  std::ranges::stable_sort(steps, {}, [](const auto& step) { return step.first; });
  std::vector<Row> rows;
  for (auto& step : steps) rows.push_back(std::move(step.second));
  return rows;
}

Row row_of(const ActionGrade& graded) {
  constexpr std::array tones{Tone::good, Tone::faint, Tone::alarm};
  return {{std::to_string(graded.turn), std::string{name_of(graded.grade)}, std::string{name_of(graded.agent)},
           graded.action + ": " + graded.reason},
          {},
          tones.at(static_cast<std::size_t>(graded.grade))};
}

}  // namespace

Document workup_report(const Workup& workup, bool show_id) {
  Document document{
      fmt::format("{}{}", show_id ? "Case " + workup.id + ": " : "",
                  workup.finished ? workup.diagnosis.value_or("No diagnosis") : "The work-up did not finish"),
      {},
      workup.notice};
  document.add("CRITICAL", lab_rows(workup.critical_labs), Tone::alarm);
  document.add("Warnings", text_rows(workup.warnings, Tone::caution), Tone::caution);
  document.add("Steps", step_rows(workup));
  add_course(document, workup);
  std::vector<Row> rows;
  if (!workup.engine_hypotheses.empty() && workup.engine_hypotheses.front().name != workup.diagnosis)
    rows.push_back(
        {{fmt::format("On the same findings, the engine puts {} first ({}).", workup.engine_hypotheses.front().name,
                      percent(workup.engine_hypotheses.front().posterior_probability))},
         {},
         Tone::caution});
  if (workup.finished && workup.diagnosis && workup.state.confidence < 0.5)
    rows.push_back({{"No diagnosis reached 50%, so the answer is a best guess."}, {}, Tone::caution});
  if (!workup.management.empty()) rows.push_back({{"Management in outline: " + workup.management}});
  document.add("Answer: " + workup.diagnosis.value_or("none"), std::exchange(rows, {}));
  for (const Hypothesis& one : workup.cant_miss)
    rows.push_back({{one.name, percent(one.posterior_probability)}, {}, Tone::caution});
  document.add("Can't miss", std::exchange(rows, {}));
  for (const UnreadLab& lab : workup.unread_labs)
    rows.push_back({{lab.name_as_given + " " + lab.value_as_given, lab.reason}, {}, Tone::caution});
  document.add("Not read", std::exchange(rows, {}));
  for (const ActionGrade& graded : workup.grades) rows.push_back(row_of(graded));
  document.add("Grades", std::exchange(rows, {}));
  rows.push_back({{fmt::format("Turns: {}. Orders: {}. Cost: {}. Why it ended: {}", workup.turns, workup.orders,
                               workup.cost, workup.stop_reason)}});
  if (workup.usage.calls + workup.usage.cached_calls > 0) rows.push_back({{usage_text(workup.usage)}});
  if (workup.run) rows.push_back({{saved_text(*workup.run, {})}});
  document.add("Run", std::move(rows));
  return document;
}

Document action_report(const Action& action, bool result_only) {
  Document document;
  document.add("", {row_of(action, result_only)});
  return document;
}

Document differential_report(const std::vector<TrackedDiagnosis>& differential) {
  std::vector<Row> rows;
  for (const TrackedDiagnosis& one : differential)
    rows.push_back({{fmt::format("{:>3}", percent(one.probability)), one.diagnosis}, {}, Tone::plain, one.probability});
  keep_first(rows, 4);
  Document document;
  document.add("Differential", std::move(rows));
  return document;
}

Document filing_report(const std::vector<Filing>& filing) {
  std::vector<Row> rows;
  for (const Filing& one : filing)
    rows.push_back({{one.orders.empty() ? "only by its own name" : join(one.orders)},
                    {one.field},
                    one.orders.empty() ? Tone::caution : Tone::plain});
  Document document{rows.empty() ? "The whole case is history, so there is nothing to order." : ""};
  document.add("The orders that give out each entry", std::move(rows));
  return document;
}

Document workup_run_report(const evaluation::WorkupRun& run, bool list_misses) {
  Document document{
      fmt::format("Work-up of {} cases{}", run.cases.size(), run.agent == "none" ? "" : ": " + agent_text(run.agent)),
      {},
      "A case that fails counts as wrong."};
  add_metrics(document, run.metrics, run.usage);
  std::vector<Row> rows;
  for (const auto& [agent, counts] : run.grades) {
    Row& row = rows.emplace_back(Row{{agent}});
    for (const auto& [grade, count] : counts) row.cells.push_back(std::to_string(count));
  }
  document.add("Grades", std::exchange(rows, {}), Tone::strong, {"Agent", "HIGH_YIELD", "LOW_YIELD", "CRITICAL_ERROR"});
  for (const evaluation::WorkupOutcome& one :
       list_misses ? std::span{run.cases} : std::span<const evaluation::WorkupOutcome>{}) {
    for (const ActionGrade& graded : one.workup.grades) {
      if (graded.grade == Grade::CRITICAL_ERROR)
        rows.push_back({{one.id, std::string{name_of(graded.agent)}, graded.action + ": " + graded.reason}});
    }
  }
  document.add("Critical errors", std::move(rows), Tone::strong, {"Case", "Agent", "Action"});
  return document;
}

}  // namespace noso::report
