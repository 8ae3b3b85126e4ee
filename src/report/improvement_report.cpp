#include <fmt/format.h>

#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "report/figures.h"
#include "report/workup_report.h"

namespace noso::report {
namespace {

using evaluation::Metric;

void add_held_out(Document& document, std::size_t cases, const std::vector<Metric>& before,
                  const std::vector<Metric>& after) {
  std::vector<Row> rows;
  for (const Metric& old : before) {
    const auto now = std::ranges::find(after, old.name, &Metric::name);
    if (now != after.end()) rows.push_back({{old.name, with_interval(old), with_interval(*now)}});
  }
  document.add(fmt::format("On {} cases that no choice rested on", cases), std::move(rows), Tone::strong,
               {"Metric", "Before", "After"});
}

void add_branch(const Evolution& tree, const EvolutionNode& node, std::vector<Row>& rows) {
  const std::string agent = node.agent ? fmt::format("{}: ", name_of(*node.agent)) : "";
  rows.push_back({{fmt::format("{}{}{}", std::string(node.depth, '.'), node.id, node.id == tree.best ? " (best)" : ""),
                   fmt::format("{:.3f}", node.score), fmt::format("{:.3f}", node.accuracy), agent + node.change},
                  {},
                  node.id == tree.best ? Tone::good : Tone::plain});
  for (const EvolutionNode& child : tree.nodes) {
    if (child.parent == node.id && child.id > node.id) add_branch(tree, child, rows);
  }
}

}  // namespace

Document evolution_report(const Evolution& tree) {
  Document document{fmt::format("Evolution of skills on {} cases", tree.choosing_cases)};
  std::vector<Row> rows;
  if (!tree.nodes.empty()) add_branch(tree, tree.nodes.front(), rows);
  document.add("Tree", std::exchange(rows, {}), Tone::strong, {"Node", "Score", "Accuracy", "Change"});
  add_held_out(document, tree.held_out_cases, tree.held_out_before, tree.held_out_after);
  if (tree.usage.calls + tree.usage.cached_calls > 0) rows.push_back({{usage_text(tree.usage)}});
  if (tree.run) rows.push_back({{saved_text(*tree.run, {})}});
  document.add("Run", std::move(rows));
  return document;
}

Document improvement_report(const Improvement& improvement) {
  Document document{fmt::format("Improvement of the knowledge on {} cases", improvement.choosing_cases),
                    {},
                    fmt::format("It stopped because {}.", improvement.stop_reason)};
  std::vector<Row> rows;
  for (const ImprovementCycle& cycle : improvement.cycles) {
    Row row{{cycle.accepted ? "accepted" : "rejected", fmt::format("{:+.3f}", cycle.score_after - cycle.score_before),
             fmt::format("{}, {} findings: {}", cycle.change.disease, cycle.change.kind, cycle.verdict)},
            cycle.warnings,
            cycle.accepted ? Tone::good : Tone::faint};
    for (const FindingChange& one : cycle.change.findings)
      row.remarks.push_back(fmt::format("{}: {} ({})", one.finding, name_of(one.band), one.basis));
    rows.push_back(std::move(row));
  }
  document.add("Changes", std::move(rows));
  add_held_out(document, improvement.held_out_cases, improvement.held_out_before, improvement.held_out_after);
  return document;
}

}  // namespace noso::report
