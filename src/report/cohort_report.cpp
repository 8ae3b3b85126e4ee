#include <fmt/format.h>

#include "clinical/briefing.h"
#include "clinical/strings.h"
#include "report/screening_report.h"

namespace noso::report {
namespace {

std::string count_of(std::size_t count, std::size_t all) {
  return fmt::format("{} ({:.1f}%)", count,
                     100.0 * static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(1, all)));
}

std::string histogram(const CohortSummary::Risk& risk) {
  const auto tallest = static_cast<double>(std::max<std::size_t>(1, std::ranges::max(risk.histogram)));
  std::string svg = fmt::format(
      R"(<svg viewBox="0 0 320 150" width="320" role="img" font-size="10" fill="currentColor"><title>Risks of {0}</title>)"
      R"(<text x="10" y="14" font-size="13" font-weight="600">{0}</text><path d="M10 120H310" stroke="#888"/>)"
      R"(<text x="160" y="146" text-anchor="middle" opacity=".7">risk, %</text>)",
      html_text(title_of(risk.name)));
  for (std::size_t bin = 0; bin < risk.histogram.size(); ++bin) {
    const double height = 84 * static_cast<double>(risk.histogram.at(bin)) / tallest;
    const std::size_t left = 10 + (30 * bin);
    svg += fmt::format(
        R"(<rect x="{}" y="{:.1f}" width="28" height="{:.1f}" fill="{}"/><text x="{}" y="{:.1f}" text-anchor="middle">{}</text>)"
        R"(<text x="{}" y="132" text-anchor="middle">{}</text>)",
        left + 1, 120 - height, height, CohortSummary::edges.at(bin) > 0.1 ? "#d9822b" : "#2a7ab9", left + 15,
        117 - height, risk.histogram.at(bin), left + 30, format_number(100 * CohortSummary::edges.at(bin)));
  }
  return svg + "</svg>\n";
}

void add_risks(Document& document, const CohortSummary& cohort) {
  std::vector<Row> rows;
  std::string figures;
  for (const CohortSummary::Risk& risk : cohort.risks) {
    const double mean = risk.expected_cases / static_cast<double>(std::max<std::size_t>(1, risk.people));
    rows.push_back(
        {{title_of(risk.name), std::to_string(risk.people), fmt::format("{:.1f}", risk.expected_cases),
          fmt::format("{:.1f}%", 100 * mean), fmt::format("{:.1f}%", 100 * risk.usual), std::to_string(risk.outside)}});
    if (risk.people > 0) figures += histogram(risk);
  }
  if (rows.empty()) return;
  document.add("Risks", std::move(rows), Tone::strong,
               {"Risk", "People", "Expected cases", "Mean", "Usual", "Outside the model"});
  document.blocks.back().figure = figures;
}

}  // namespace

Document cohort_report(const CohortSummary& cohort) {
  Document document{fmt::format("Screening of {} people", cohort.people), {}, std::string{screening_notice}};
  document.add("Cohort", {{{"With results that are abnormal only together", count_of(cohort.flagged, cohort.people)}},
                          {{"With a critical value", count_of(cohort.with_critical, cohort.people)}},
                          {{"With a value that was not read", count_of(cohort.with_unread, cohort.people)}},
                          {{"Rows that failed", std::to_string(cohort.failed)}}});
  add_risks(document, cohort);
  std::vector<std::pair<std::string, std::size_t>> patterns{cohort.patterns.begin(), cohort.patterns.end()};
  std::ranges::stable_sort(patterns, std::greater{}, [](const auto& pattern) { return pattern.second; });
  std::vector<Row> rows;
  for (const auto& [name, count] : patterns) {
    rows.push_back({{name, count_of(count, cohort.people)},
                    {},
                    Tone::plain,
                    static_cast<double>(count) / static_cast<double>(patterns.front().second)});
  }
  document.add("Abnormal only together", std::exchange(rows, {}));
  std::vector<Drift> drifts = cohort.drifts;
  std::ranges::stable_sort(drifts, std::greater{},
                           [](const Drift& drift) { return std::abs(drift.standard_deviations); });
  for (const Drift& drift : drifts) {
    rows.push_back({{drift.test_name, fmt::format("{:+.2f} SD", drift.standard_deviations),
                     fmt::format("{:+.1f}%", 100 * (drift.ratio - 1)),
                     fmt::format("{} people, against {}", drift.people, drift.population)},
                    {},
                    std::abs(drift.standard_deviations) > 0.5 ? Tone::caution : Tone::plain,
                    drift.standard_deviations / 1.5});
  }
  document.add(fmt::format("Drift from the reference population{}", cohort.recentred ? ", removed by recentring" : ""),
               std::move(rows));
  return document;
}

Document fit_report(const RiskFit& fit) {
  Document document{fmt::format("Fitted on {} analytes, age and sex", fit.analytes.size()),
                    {},
                    "All figures are from five-fold cross-validation."};
  document.add("Analytes", {{{join(fit.analytes)}, {}, Tone::faint}});
  std::vector<Row> rows;
  std::vector<Row> calibration;
  for (const RiskValidation& risk : fit.risks) {
    const std::string pattern = risk.pattern_auroc
                                    ? fmt::format("{:.3f}{}", *risk.pattern_auroc, risk.has_pattern ? "" : ", not kept")
                                    : "too few cases";
    rows.push_back({{risk.risk, std::to_string(risk.people), std::to_string(risk.cases),
                     fmt::format("{:.3f} ({:.3f} to {:.3f})", risk.auroc, risk.auroc_low, risk.auroc_high),
                     fmt::format("{:.4f}", risk.brier_score), pattern}});
    std::vector<std::string> groups;
    for (const CalibrationGroup& group : risk.calibration)
      groups.push_back(fmt::format("{}/{:.0f}", group.observed, group.expected));
    calibration.push_back({{risk.risk, join(groups, " ")}});
  }
  document.add("Discrimination", std::move(rows), Tone::strong,
               {"Risk", "People", "Cases", "AUROC (95%)", "Brier", "Pattern AUROC"});
  document.add("Calibration", std::move(calibration), Tone::strong,
               {"Risk", "Observed/expected cases in each tenth of risk"});
  return document;
}

}  // namespace noso::report
