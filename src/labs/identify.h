#pragma once

#include "knowledge/knowledge.h"

namespace noso::labs {

struct Identity {
  std::vector<Id> analytes;  // Several where only the unit can tell, as for a count and its percentage
  std::string name_key;
  std::string failure;  // Why there are none
};

// By LOINC code, or else by exact alias and specimen. A near match is only ever a suggestion.
Identity identify(const LabEntry& entry, const knowledge::Knowledge& knowledge);

}  // namespace noso::labs
