#pragma once

#include "clinical/patient.h"

// Single values, as every format writes them.
namespace noso::formats {

// In years, from "40", "40 y", "6 months" or "3d". None for what is no possible age.
std::optional<double> age_from(std::string_view text);
std::optional<Sex> sex_from(std::string_view text);
std::optional<bool> truth_from(std::string_view text);

// Sets the age on the day of the latest result, or today if none is dated.
void set_age_from_birth(Case& given, const std::string& birth_date);

// From "70-105", "0 to 17", "<1:8" or "649-1346 cells/uL". What is no single range leaves the entry alone.
void set_reference_range(LabEntry& entry, std::string_view text);

// Adds "120/80" as two results, and anything else as it is.
void add_result(Case& given, LabEntry entry);

}  // namespace noso::formats
