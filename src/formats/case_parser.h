#pragma once

#include "clinical/patient.h"
#include "formats/records.h"

namespace noso::formats {

// What a case is known to be. Only evaluation looks at these.
struct Labels {
  std::vector<std::string> diagnoses;  // Any one of them is right
  std::vector<std::string> patterns;
  bool healthy = false;
};

struct ParsedCase {
  Case given;
  Labels labels;
  std::string error;          // With its place; `given` then has only its id
  bool is_malformed = false;  // Not even JSON
};

ParsedCase parse_case(const Record& record);

}  // namespace noso::formats
