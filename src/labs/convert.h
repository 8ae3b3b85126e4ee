#pragma once

#include <variant>

#include "labs/result.h"

namespace noso::labs {

// What is known of how a case's source writes its values.
struct Conventions {
  UnitSystem stated = UnitSystem::unknown;
  UnitSystem seen = UnitSystem::unknown;  // In the values that needed no help
  bool decimal_commas = false;
};

struct Converted {
  Result result;
  UnitSystem system = UnitSystem::unknown;  // Where the analyte's US and SI units differ
  bool has_decimal_comma = false;
};

std::variant<Converted, UnreadLab> convert(const LabEntry& entry, const PatientProfile& patient,
                                           const Conventions& conventions, const knowledge::Knowledge& knowledge);

// The analyte and conversion that hold for every possible number under this name and unit; none if a value may matter.
std::optional<std::pair<Id, knowledge::Conversion>> plain_conversion(const std::string& name,
                                                                     const std::string& loinc_code,
                                                                     const std::string& unit,
                                                                     const knowledge::Knowledge& knowledge);

}  // namespace noso::labs
