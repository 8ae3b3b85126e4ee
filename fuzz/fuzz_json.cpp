// FHIR, and cases as JSON and JSON Lines.

#include "checks.h"

void noso::fuzz::try_input(const std::string& bytes) {
  if (bytes.starts_with('{') || bytes.starts_with('[')) check_file(bytes, "cases");
}
