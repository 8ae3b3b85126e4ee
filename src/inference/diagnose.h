#pragma once

#include "clinical/briefing.h"
#include "knowledge/knowledge.h"

namespace noso {

struct DiagnoseOptions {
  Step until = Step::tests;
  std::size_t top = 10;
  UnitSystem units = UnitSystem::unknown;
  std::string explain;  // A disease to explain, whatever its rank
};

namespace inference {

// The whole deterministic pipeline. Throws InputError only for an unknown disease in `options.explain`.
Briefing diagnose(const Case& given, const DiagnoseOptions& options, const knowledge::Knowledge& knowledge);

}  // namespace inference
}  // namespace noso
