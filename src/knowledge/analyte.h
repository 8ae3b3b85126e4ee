#pragma once

#include "clinical/patient.h"
#include "clinical/units.h"
#include "knowledge/expression.h"

namespace noso::knowledge {

// Vital signs are analytes too, since they have units, limits and aliases.
enum class Specimen : std::uint8_t { blood, urine, csf, stool, pleural, ascitic, synovial, sweat, vital, other };
BOOST_DESCRIBE_ENUM(Specimen, blood, urine, csf, stool, pleural, ascitic, synovial, sweat, vital, other)

struct Limits {
  std::optional<double> low;
  std::optional<double> high;

  [[nodiscard]] bool below(double value) const { return low && value < *low; }
  [[nodiscard]] bool above(double value) const { return high && value > *high; }
  [[nodiscard]] bool holds(double value) const { return !below(value) && !above(value); }
};
BOOST_DESCRIBE_STRUCT(Limits, (), (low, high))

struct ReferenceRange {
  std::string applies_to;
  Limits limits;
  std::optional<Sex> sex;
  std::optional<double> from_age;
  std::optional<double> until_age;
  bool pregnant = false;
  int trimester = 0;  // 0 for any
};
BOOST_DESCRIBE_STRUCT(ReferenceRange, (), (applies_to, limits, sex, from_age, until_age, pregnant, trimester))

struct Conversion {
  std::string unit;
  double factor = 1;
  double offset = 0;
};
BOOST_DESCRIBE_STRUCT(Conversion, (), (unit, factor, offset))

// A name for the whole molecule, of which the analyte weighs a part: urea, and urea nitrogen.
struct ScaledAlias {
  std::string name_key;
  double mass_factor = 1;
};
BOOST_DESCRIBE_STRUCT(ScaledAlias, (), (name_key, mass_factor))

struct Analyte {
  std::string key;
  std::string name;
  Specimen specimen = Specimen::blood;
  std::vector<std::string> aliases;
  std::vector<ScaledAlias> scaled_aliases;
  std::vector<NamedId> unclear_aliases;  // Name keys that are also used for another analyte
  std::vector<std::string> loinc_codes;
  std::string unit;
  std::string si_unit;
  std::vector<std::string> other_units;
  std::optional<double> molar_mass;
  std::optional<double> charge;
  std::vector<Conversion> conversions;
  Limits plausible;
  Limits critical;
  std::vector<ReferenceRange> ranges;
  bool skewed = false;
  bool qualitative = false;
  Id test = no_id;
  Id group = no_id;  // The first analyte of those that move with it
  Id low_finding = no_id;
  Id high_finding = no_id;
  Expression formula;

  // How a value in `given` becomes one in `unit`; none if it cannot.
  [[nodiscard]] std::optional<Conversion> conversion_from(std::string_view given) const;
  // An unknown age counts as adult. With no sex to choose by, the ranges of both are joined.
  [[nodiscard]] Limits range_for(const PatientProfile& patient) const;
};
BOOST_DESCRIBE_STRUCT(Analyte, (),
                      (key, name, specimen, aliases, scaled_aliases, unclear_aliases, loinc_codes, unit, si_unit,
                       other_units, molar_mass, charge, conversions, plausible, critical, ranges, skewed, qualitative,
                       test, group, low_finding, high_finding, formula))

bool has_valid_check_digit(std::string_view loinc_code);

}  // namespace noso::knowledge
