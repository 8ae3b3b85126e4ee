#pragma once

#include "knowledge/knowledge.h"

namespace noso::labs {

struct Identity {
  std::vector<Id> analytes;  // Several where only the unit can tell, as for a count and its percentage
  std::string name_key;
  std::string failure;  // Why there are none
  std::string remark;   // What had to be assumed
};

// By LOINC code, or else by exact alias and specimen. A near match is only ever a suggestion.
Identity identify(const LabEntry& entry, const knowledge::Knowledge& knowledge);

// Whether a heading speaks of urine, or of any other specimen than blood.
bool names_other_specimen(std::string_view heading, const knowledge::Knowledge& knowledge);

// The key of an analyte that an unknown name may be meant for; empty if none comes close.
std::string closest_analyte(std::string_view name, std::string_view specimen, const knowledge::Knowledge& knowledge);

// "; did you mean 'x'?" for an entry that was not identified, or nothing.
std::string spelling_hint(const LabEntry& entry, const Identity& identity, const knowledge::Knowledge& knowledge);

}  // namespace noso::labs
