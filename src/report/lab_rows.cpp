#include "report/lab_rows.h"

#include <fmt/format.h>

#include "clinical/enum_names.h"
#include "clinical/strings.h"

namespace noso::report {
namespace {

std::string range_of(const LabValue& lab) {
  if (lab.reference_low && lab.reference_high)
    return fmt::format("{} to {}", format_number(*lab.reference_low), format_number(*lab.reference_high));
  if (lab.reference_high) return "up to " + format_number(*lab.reference_high);
  return lab.reference_low ? "from " + format_number(*lab.reference_low) : "";
}

Row lab_row(const LabValue& lab) {
  std::vector<std::string> details;
  if (const std::string range = range_of(lab); !range.empty()) details.push_back("normal " + range);
  if (lab.derived) details.emplace_back("derived");
  if (!lab.latest) details.push_back(lab.collected_at.value_or("earlier"));
  const bool converted =
      lab.value && !lab.unit_as_given.empty() && to_number(lab.value_as_given).value_or(*lab.value) != *lab.value;
  if (converted) details.push_back(fmt::format("given as {} {}", lab.value_as_given, lab.unit_as_given));
  if (lab.note) details.push_back(*lab.note);
  const std::string value = lab.value
                                ? fmt::format("{}{} {}", lab.comparator.value_or(""),
                                              format_number(*lab.value, converted || lab.derived ? 3 : 6), lab.unit)
                                : lab.value_as_given;
  const std::string_view flag = lab.value || lab.flag == Flag::normal ? name_of(lab.flag) : "abnormal";
  return {{lab.name, value, std::string{flag}, join(details, "; ")},
          {},
          lab.is_critical && lab.latest ? Tone::alarm : Tone::plain,
          {}};
}

}  // namespace

std::vector<Row> lab_rows(const std::vector<LabValue>& labs) {
  std::vector<Row> rows;
  rows.reserve(labs.size());
  for (const LabValue& lab : labs) rows.push_back(lab_row(lab));
  return rows;
}

std::vector<Row> pattern_rows(const Briefing& briefing, bool all) {
  std::vector<Row> rows;
  for (const LabTrend& trend : briefing.trends) {
    if (!all && trend.trend_direction == TrendDirection::stable) continue;
    rows.push_back(
        {{"Trend",
          fmt::format(
              "{} {}: {} to {} {} over {} results{}", trend.name, name_of(trend.trend_direction),
              format_number(trend.values.front()), format_number(trend.values.back()), trend.unit, trend.values.size(),
              trend.change_points.empty() ? "" : ", with a step at " + trend.timestamps[trend.change_points.back()])}});
  }
  for (const LabPatternMatch& match : briefing.collectively_abnormal) {
    rows.push_back({{"Together", fmt::format("normal results lean towards {} (p = {})", match.name,
                                             format_number(match.p_value.value_or(1), 2))}});
  }
  if (!all) return rows;
  for (const LabPatternMatch& match : briefing.known_patterns) {
    rows.push_back({{"Signature", fmt::format("{} (similarity {:.2f})", match.name, match.similarity_score)},
                    {join(match.matched_analytes)}});
  }
  for (const RatioResult& ratio : briefing.diagnostic_ratios) {
    rows.push_back(
        {{"Ratio", fmt::format("{} {}: {}", ratio.name, format_number(ratio.value, 3), ratio.interpretation)}});
  }
  return rows;
}

}  // namespace noso::report
