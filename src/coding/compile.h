#pragma once

#include "coding/codebook.h"
#include "knowledge/source.h"

namespace noso::coding {

struct CompiledCodebook {
  Codebook codebook;
  std::vector<knowledge::Fault> faults;
};

// A code that the release lacks is a fault, and is replaced by its nearest heading, so that any release can be used.
CompiledCodebook compile_codebook(icd::CodeSet codes, const knowledge::Source& source);

}  // namespace noso::coding
