#include "labs/trends.h"

#include <cmath>
#include <map>

#include "stats/series.h"

namespace noso::labs {
namespace {

// The reference range spans four of them.
double standard_deviation(const Result& result) {
  const double high = result.range.high.value_or(result.range.low.value_or(std::abs(result.value.low)));
  return (high - (result.range.high ? result.range.low.value_or(0) : 0)) / 4;
}

// Mann-Kendall cannot reach significance on fewer than five values, so a large move in one direction counts too.
TrendDirection direction_of(const std::vector<double>& values, const stats::MannKendall& test, double deviation) {
  const bool one_way = std::ranges::is_sorted(values) || std::ranges::is_sorted(values, std::greater{});
  const bool large = std::abs(values.back() - values.front()) > 2 * deviation;
  if (test.p_value < 0.05) return test.s > 0 ? TrendDirection::increasing : TrendDirection::decreasing;
  if (!one_way || !large) return TrendDirection::stable;
  return values.back() > values.front() ? TrendDirection::increasing : TrendDirection::decreasing;
}

LabTrend trend_of(const std::vector<const Result*>& series) {
  const Result& last = *series.back();
  LabTrend trend;
  trend.test_name = last.shown.test_name;
  trend.name = last.shown.name;
  trend.unit = last.shown.unit;
  std::vector<double> hours;
  for (const Result* result : series) {
    trend.values.push_back(result->shown.value.value_or(0));
    trend.timestamps.push_back(result->shown.collected_at.value_or(""));
    hours.push_back(result->hours.value_or(0));
  }
  const stats::MannKendall test = stats::mann_kendall(trend.values);
  trend.slope = stats::slope(hours, trend.values);
  if (series.size() >= 3) trend.p_value = test.p_value;
  trend.trend_direction = direction_of(trend.values, test, standard_deviation(last));
  trend.change_points = stats::change_points(trend.values, standard_deviation(last) / 2);
  trend.delta = trend.values.back() - trend.values[series.size() - 2];
  return trend;
}

}  // namespace

std::vector<LabTrend> find_trends(const Measurements& measurements) {
  std::map<Id, std::vector<const Result*>> by_analyte;
  for (const Result& result : measurements.results()) {
    if (result.hours && result.shown.value) by_analyte[result.analyte].push_back(&result);
  }
  std::vector<LabTrend> trends;
  for (auto& [analyte, series] : by_analyte) {
    std::ranges::sort(series, {}, [](const Result* result) { return std::pair{result->hours, result->shown.value}; });
    if (series.front()->hours != series.back()->hours) trends.push_back(trend_of(series));
  }
  return trends;
}

}  // namespace noso::labs
