#include "knowledge/analyte.h"

#include "clinical/strings.h"

namespace noso::knowledge {
namespace {

int trimester_of(const PatientProfile& patient) {
  if (!patient.gestation_weeks) return 0;
  if (*patient.gestation_weeks < 14) return 1;
  return *patient.gestation_weeks < 28 ? 2 : 3;
}

// Higher for a more specific range, and negative where it does not apply.
int fit_of(const ReferenceRange& range, const PatientProfile& patient, Sex sex) {
  if (range.pregnant) {
    if (!patient.pregnant.value_or(false)) return -1;
    if (range.trimester == 0) return 4;
    return range.trimester == trimester_of(patient) ? 5 : -1;
  }
  if (range.sex && *range.sex != sex) return -1;
  if (!range.from_age) return range.sex ? 1 : 0;
  constexpr double some_adult_age = 40;
  const double age = patient.age.value_or(some_adult_age);
  if (age < *range.from_age || (range.until_age && age >= *range.until_age)) return -1;
  return range.sex ? 3 : 2;
}

Limits best_range(const Analyte& analyte, const PatientProfile& patient, Sex sex) {
  Limits best;
  int best_fit = -1;
  for (const ReferenceRange& range : analyte.ranges) {
    if (const int fit = fit_of(range, patient, sex); fit > best_fit) {
      best = range.limits;
      best_fit = fit;
    }
  }
  return best;
}

}  // namespace

std::optional<Conversion> Analyte::conversion_from(std::string_view given) const {
  const std::string spelled{given};
  if (given == unit) return Conversion{spelled};
  const std::string normal = normalize_unit(given);
  for (const Conversion& listed : conversions) {
    if (normalize_unit(listed.unit) == normal) return listed;
  }
  if (normalize_unit(unit) == normal) return Conversion{spelled};
  const auto from = parse_unit(given);
  const auto factor_into = [&](std::string_view target) {
    const auto to = parse_unit(target);
    return from && to ? conversion_factor(*from, *to, {molar_mass, charge}) : std::nullopt;
  };
  // A pure number is no percentage: an INR of "80%" is another scale, and not 0.8.
  if (unit.empty() && normal == "%") return std::nullopt;
  if (const auto factor = factor_into(unit)) return Conversion{spelled, *factor};
  for (const Conversion& listed : conversions) {
    if (const auto factor = factor_into(listed.unit))
      return Conversion{spelled, *factor * listed.factor, listed.offset};
  }
  return std::nullopt;
}

Limits Analyte::range_for(const PatientProfile& patient) const {
  if (patient.sex && *patient.sex != Sex::other) return best_range(*this, patient, *patient.sex);
  const Limits men = best_range(*this, patient, Sex::male);
  const Limits women = best_range(*this, patient, Sex::female);
  Limits joined;
  if (men.low && women.low) joined.low = std::min(*men.low, *women.low);
  if (men.high && women.high) joined.high = std::max(*men.high, *women.high);
  if (joined.low || joined.high) return joined;
  return men.low || men.high ? men : women;
}

bool has_valid_check_digit(std::string_view loinc_code) {
  if (loinc_code.empty()) return false;
  const auto parts = split(loinc_code, '-');
  if (parts.size() != 2 || parts[0].empty() || parts[1].size() != 1 || !std::ranges::all_of(parts[0], is_digit)) {
    return false;
  }
  int sum = 0;
  bool doubled = parts[0].size() % 2 == 1;
  for (const char c : parts[0]) {
    const int digit = (c - '0') * (doubled ? 2 : 1);
    sum += (digit / 10) + (digit % 10);
    doubled = !doubled;
  }
  return (10 - (sum % 10)) % 10 == parts[1][0] - '0';
}

}  // namespace noso::knowledge
