#include "formats/fields.h"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "clinical/strings.h"
#include "clinical/timestamp.h"
#include "clinical/units.h"
#include "words/tokens.h"

namespace noso::formats {
namespace {

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return contains(choices, lower(trim(text)));
}

std::string_view take_limit(std::string_view& text) {
  text = trim(text);
  const std::size_t digits = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
  const std::string_view limit = text.substr(0, text.find_first_not_of("0123456789.,:", digits));
  if (!std::ranges::any_of(limit, is_digit)) return "";
  text = trim(text.substr(limit.size()));
  return limit;
}

bool take_any(std::string_view& text, std::initializer_list<std::string_view> starts) {
  for (const std::string_view start : starts) {
    if (!lower(text).starts_with(start)) continue;
    text = trim(text.substr(start.size()));
    return true;
  }
  return false;
}

}  // namespace

std::optional<double> age_from(std::string_view text) {
  text = trim(text);
  const std::size_t end = text.find_first_not_of("0123456789.");
  auto years = to_number(text.substr(0, end));
  if (!years) return std::nullopt;
  const std::string unit = lower(trim(text.substr(std::min(end, text.size()))));
  if (unit.starts_with("mo")) {
    *years /= 12;
  } else if (unit.starts_with('w') || unit.starts_with('d')) {
    *years *= (unit[0] == 'w' ? 7 : 1) / 365.25;
  } else if (!unit.empty() && !unit.starts_with('y') && unit != "a" && unit != "+") {
    return std::nullopt;
  }
  return *years <= 125 ? years : std::nullopt;
}

std::optional<Sex> sex_from(std::string_view text) {
  if (is_one_of(text, {"m", "male", "man", "boy"})) return Sex::male;
  if (is_one_of(text, {"f", "female", "woman", "girl", "w"})) return Sex::female;
  return is_one_of(text, {"o", "other", "x"}) ? std::optional{Sex::other} : std::nullopt;
}

std::optional<bool> truth_from(std::string_view text) {
  if (is_one_of(text, {"1", "1.0", "yes", "y", "true", "t", "positive"})) return true;
  return is_one_of(text, {"0", "0.0", "no", "n", "false", "f", "negative"}) ? std::optional{false} : std::nullopt;
}

void set_age_from_birth(Case& given, const std::string& birth_date) {
  if (birth_date.empty() || given.patient.age) return;
  std::optional<double> latest;
  for (const LabEntry& entry : given.results) latest = std::max(latest, parse_timestamp(entry.collected_at));
  const auto born = parse_timestamp(birth_date.size() == 4 ? birth_date + "-01" : birth_date);
  // Leap days and time zones put this up to a day out, which is allowed for below.
  const double years = born ? (latest.value_or(hours_now()) - *born) / 8766 : -1;
  if (years < -0.002 || years > 125) {
    given.warnings.push_back(fmt::format("the date of birth '{}' gives no possible age", birth_date));
    return;
  }
  given.patient.age = years >= 2 ? std::floor(years + 0.002) : round_to_digits(std::max(0.0, years), 3);
}

void set_reference_range(LabEntry& entry, std::string_view text) {
  text = trim(text);
  if (take_any(text, {"normal:", "recommended:", "desirable:", "optimal:", "reference:"}))
    text = text.substr(0, text.find(';'));
  if (text.size() > 1 && (text[0] == '(' || text[0] == '[')) text = trim(text.substr(1, text.size() - 2));
  std::string_view low;
  std::string_view high;
  if (take_any(text, {"<=", "<", "≤", "up to", "less than"})) {
    high = take_limit(text);
  } else if (take_any(text, {">=", ">", "≥", "greater than"})) {
    low = take_limit(text);
  } else {
    low = take_limit(text);
    if (take_any(text, {"-", "–", "to", "_"})) high = take_limit(text);
    if (low.empty() || high.empty()) return;
  }
  if (!text.empty() && !parse_unit(text) && normalize_unit(text) != normalize_unit(entry.unit)) return;
  entry.reference_low = low;
  entry.reference_high = high;
  entry.reference_unit = text;
}

void add_result(Case& given, LabEntry entry) {
  const std::size_t slash = entry.value.find('/');
  if (slash != std::string::npos && is_one_of(words::name_key(entry.test_name), {"bloodpressure", "bp"})) {
    LabEntry diastolic = entry;
    diastolic.test_name = "blood_pressure_diastolic";
    diastolic.value = entry.value.substr(slash + 1);
    entry.value.resize(slash);
    given.results.push_back(std::move(diastolic));
  }
  given.results.push_back(std::move(entry));
}

}  // namespace noso::formats
