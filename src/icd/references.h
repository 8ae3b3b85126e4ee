#pragma once

#include "icd/code_set.h"

namespace noso::icd {

struct References {
  std::vector<Range> ranges;
  std::vector<std::string> unknown;  // Look like codes, but are none in this release
};

// The codes that a text names: "Z79.4", "N18.1-N18.6", "E08-E13 with .22", "T36-T50 with fifth or sixth character 5".
// Where some stand in brackets, only those count.
References find_references(std::string_view text, const CodeSet& codes);

}  // namespace noso::icd
