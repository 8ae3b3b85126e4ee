#pragma once

#include "coding/codebook.h"
#include "knowledge/source.h"
#include "llm/prompts.h"

namespace noso::knowledge {

// The knowledge base inside this binary, loaded on first use.
const Knowledge& builtin_knowledge();
// The same as written, for laying other folders over.
Source builtin_source();
const coding::Codebook& builtin_codebook();
// Differs between builds whose codebooks differ, in content or in layout.
std::string_view builtin_fingerprint();

llm::Prompts builtin_prompts();

}  // namespace noso::knowledge
