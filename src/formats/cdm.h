#pragma once

#include <filesystem>
#include <vector>

#include "formats/parsed_case.h"

namespace noso::formats {

inline constexpr std::string_view cdm_histories = "history_of_present_illness.csv";

// The admissions of a MIMIC-IV-Ext-CDM folder, as charts. Throws InputError, naming the file and line of a fault.
std::vector<ParsedCase> read_cdm_folder(const std::filesystem::path& folder);

}  // namespace noso::formats
