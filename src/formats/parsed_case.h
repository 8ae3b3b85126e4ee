#pragma once

#include <map>

#include "clinical/patient.h"

namespace noso::formats {

// What a case is known to be. Only evaluation and fitting look at these.
struct Labels {
  std::vector<std::string> diagnoses;  // Any one of them is right
  std::vector<std::string> patterns;
  bool healthy = false;
  std::optional<std::vector<std::string>> codes;
  std::string discharge_diagnoses;  // As text, like the next
  std::string procedures;
  std::map<std::string, std::string> columns;  // The cells of a table's label columns, by header
};

struct ParsedCase {
  Case given;
  Labels labels;
  std::string fhir_subject;   // The patient's reference, where the case came as FHIR
  std::string error;          // With its place; `given` then has only its id
  bool is_malformed = false;  // Not even JSON
};

}  // namespace noso::formats
