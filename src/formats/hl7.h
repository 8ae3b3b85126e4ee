#pragma once

#include "formats/parsed_case.h"

namespace noso::formats {

// A case for each patient of some HL7 v2 messages, in the order of their first mention.
std::vector<ParsedCase> read_hl7(std::string_view text, std::vector<std::string>& warnings);

}  // namespace noso::formats
