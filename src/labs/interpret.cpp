#include "labs/interpret.h"

#include <cmath>

#include "clinical/strings.h"

namespace noso::labs {
namespace {

using knowledge::Limits;

// Conversion leaves a value at a limit a rounding error to either side of it.
std::optional<double> rounded(std::optional<double> value) {
  return value ? std::optional{round_to_digits(*value, 6)} : std::nullopt;
}

Flag flag_of(double value, std::string_view comparator, const Limits& range) {
  if (comparator.starts_with('<'))
    return range.below(value) || (comparator == "<" && range.low == value) ? Flag::low : Flag::normal;
  if (comparator.starts_with('>'))
    return range.above(value) || (comparator == ">" && range.high == value) ? Flag::high : Flag::normal;
  if (range.below(value)) return Flag::low;
  return range.above(value) ? Flag::high : Flag::normal;
}

}  // namespace

std::optional<double> z_score(double value, const Limits& range, bool skewed) {
  if (range.low && range.high && *range.low < *range.high) {
    const bool on_log_scale = skewed && *range.low > 0;
    const auto scale = [&](double x) { return on_log_scale ? std::log(std::max(x, *range.low / 1000)) : x; };
    const double low = scale(*range.low);
    const double high = scale(*range.high);
    return (scale(value) - ((low + high) / 2)) / ((high - low) / 4);
  }
  if (range.high && *range.high > 0) {
    if (skewed && value > *range.high) return 2 + std::log2(value / *range.high);
    return std::max(0.0, (4 * value / *range.high) - 2);
  }
  if (range.low && *range.low > 0) return std::min(0.0, (8 * value / *range.low) - 10);
  return std::nullopt;
}

Severity severity_of(double z_score) {
  constexpr std::array thresholds{2.0, 2.5, 3.0, 4.0, 5.0};
  return static_cast<Severity>(std::ranges::upper_bound(thresholds, std::abs(z_score)) - thresholds.begin());
}

bool is_critical(double value, const Limits& range, const knowledge::Analyte& analyte) {
  // Where the patient's own range reaches past an adult's critical limit, as a newborn's pulse does, it takes a tenth
  // more.
  Limits limits = analyte.critical;
  if (range.low && limits.below(*range.low)) limits.low = *range.low * 0.9;
  if (range.high && limits.above(*range.high)) limits.high = *range.high * 1.1;
  return limits.below(value) || limits.above(value);
}

void interpret(Result& result, const knowledge::Analyte& analyte) {
  LabValue& shown = result.shown;
  shown.test_name = analyte.key;
  shown.name = analyte.name;
  shown.unit = analyte.unit;
  if (!shown.loinc_code && !analyte.loinc_codes.empty()) shown.loinc_code = analyte.loinc_codes.front();
  if (!shown.value) return;
  const double value = round_to_digits(*shown.value, 6);
  const std::string comparator = shown.comparator.value_or("");
  result.range = {rounded(result.range.low), rounded(result.range.high)};
  result.value = knowledge::Interval::exactly(value);
  if (comparator.starts_with('<')) result.value.low = std::min(value, analyte.plausible.low.value_or(0));
  if (comparator.starts_with('>')) result.value.high = knowledge::Interval{}.high;
  if (comparator == "<") result.value.high = std::nextafter(value, -1e300);
  if (comparator == ">") result.value.low = std::nextafter(value, 1e300);
  shown.value = value;
  shown.reference_low = result.range.low;
  shown.reference_high = result.range.high;
  if (!result.range.low && !result.range.high) shown.reference_source = RangeSource::none;
  shown.flag = flag_of(value, comparator, result.range);
  const bool undecided = shown.flag == Flag::normal && !comparator.empty();
  shown.is_critical =
      !undecided && is_critical(std::clamp(value, result.value.low, result.value.high), result.range, analyte);
  if (!undecided) shown.z_score = z_score(value, result.range, analyte.skewed);
  if (shown.z_score) shown.severity = shown.flag == Flag::normal ? Severity::normal : severity_of(*shown.z_score);
}

}  // namespace noso::labs
