#pragma once

#include "clinical/lab_value.h"
#include "knowledge/knowledge.h"

namespace noso::labs {

// A result that was identified and converted.
struct Result {
  Id analyte = no_id;
  std::size_t entry = std::string::npos;  // Its position among those given, unless it is derived
  knowledge::Interval value;              // In the analyte's unit; unbounded for a result in words
  knowledge::Limits range;
  std::optional<double> hours;  // When it was collected
  bool earlier = false;
  std::size_t follow_up = 0;
  bool stale = false;  // The latest of its analyte, yet far older than the rest of the case
  LabValue shown;
};

}  // namespace noso::labs
