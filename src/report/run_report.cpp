#include "report/run_report.h"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "report/figures.h"

namespace noso::report {
namespace {

using evaluation::Metric;
using evaluation::Run;

std::string interval(const Metric& metric) { return fmt::format("{:.3f} to {:.3f}", metric.low, metric.high); }
std::string figure(double value) { return fmt::format("{:.3f}", value); }

void add_misses(Document& document, const Run& run, bool list) {
  std::map<evaluation::MissCause, int> counts;
  std::vector<Row> misses;
  for (const evaluation::CaseOutcome& one : run.cases) {
    if (!one.miss_cause) continue;
    ++counts[*one.miss_cause];
    misses.push_back({{one.id, std::string{name_of(*one.miss_cause)}, one.rank ? std::to_string(*one.rank) : "-",
                       fmt::format("{} / {}", one.healthy ? "healthy" : join(one.expected, " or "),
                                   one.error.value_or(join(one.first_three, "; ")))}});
  }
  std::vector<Row> causes;
  causes.reserve(counts.size());
  for (const auto& [cause, count] : counts) causes.push_back({{std::string{name_of(cause)}, std::to_string(count)}});
  document.add("Why the first hypothesis missed", std::move(causes), Tone::strong, {"Cause", "Cases"});
  if (list) document.add("Misses", std::move(misses), Tone::strong, {"Case", "Cause", "Rank", "Expected / given"});
}

std::string calibration_plot(const Run& run) {
  const auto x = [](double value) { return 60 + (320 * value); };
  const auto y = [](double value) { return 340 - (320 * value); };
  std::string svg =
      R"(<svg viewBox="0 0 400 390" width="400" role="img" aria-label="Calibration plot" font-size="12" fill="currentColor">)"
      R"(<path d="M60 20V340H380" fill="none" stroke="currentColor"/><path d="M60 340L380 20" stroke="#888" stroke-dasharray="4"/>)"
      R"(<text x="220" y="380" text-anchor="middle">Probability given to the first hypothesis</text>)"
      R"svg(<text transform="translate(16 180) rotate(-90)" text-anchor="middle">Share of them that were right</text>)svg";
  for (int tick = 0; tick <= 5; ++tick) {
    const double value = tick / 5.0;
    svg += fmt::format(
        R"(<text x="{0}" y="358" text-anchor="middle">{2}</text><text x="52" y="{1}" text-anchor="end">{2}</text>)",
        x(value), y(value) + 4, value);
  }
  for (const auto& [probability, hits] : run.calibration) {
    svg += fmt::format(
        R"(<path d="M{0:.1f} {1:.1f}V{2:.1f}" stroke="#2a7ab9"/><circle cx="{0:.1f}" cy="{3:.1f}" r="4" fill="#2a7ab9"/>)",
        x(probability), y(hits.low), y(hits.high), y(hits.value));
  }
  return svg + "</svg>\n";
}

}  // namespace

Document run_report(const Run& run, bool list_misses) {
  Document document{
      fmt::format("Diagnosis of {} cases{}", run.cases.size(), run.agent == "none" ? "" : " by " + run.agent),
      {},
      "A case that fails counts as wrong."};
  std::vector<Row> rows;
  add_metrics(document, run.metrics, run.usage);
  for (const auto& [probability, hits] : run.calibration)
    rows.push_back({{figure(probability), figure(hits.value), interval(hits), std::to_string(hits.cases)}});
  document.add("Calibration of the first hypothesis", std::exchange(rows, {}), Tone::strong,
               {"Probability", "Right", "95% interval", "Cases"});
  for (const auto& [name, top, same] : run.robustness)
    rows.push_back({{name, figure(top.value), interval(top), figure(same.value)}});
  document.add("Robustness", std::exchange(rows, {}), Tone::strong,
               {"Perturbation", "Top-1", "95% interval", "Same first"});
  for (const auto& [difference, gained, lost, p_value] : run.comparison) {
    rows.push_back({{difference.name, fmt::format("{:+.3f}", difference.value), interval(difference),
                     std::to_string(gained.size()), std::to_string(lost.size()), format_number(p_value, 2)}});
  }
  document.add("Against the other run", std::exchange(rows, {}), Tone::strong,
               {"Metric", "Change", "95% interval", "Gained", "Lost", "p"});
  add_misses(document, run, list_misses);
  return document;
}

std::string run_html(const Run& run) {
  Document document = run_report(run, true);
  if (!document.blocks.empty()) document.blocks.front().figure = calibration_plot(run);
  return to_html(document);
}

}  // namespace noso::report
