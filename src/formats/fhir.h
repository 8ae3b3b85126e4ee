#pragma once

#include <span>

#include "formats/record.h"

namespace noso::formats {

bool is_fhir(const Record& record);

// A case for each patient of some FHIR resources or Bundles, and a failed one for each record that is not JSON.
std::vector<ParsedCase> read_fhir(std::span<const Record> records, std::vector<std::string>& warnings);

}  // namespace noso::formats
