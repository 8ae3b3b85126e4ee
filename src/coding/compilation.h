#pragma once

#include "coding/codebook.h"
#include "knowledge/compilation.h"

namespace noso::coding {

using knowledge::Node;

// The state that the passes of `compile_codebook` share.
struct CodebookCompilation : knowledge::Compilation {
  using Compilation::Compilation;

  Codebook book;
  WordReader reader{book.rules};
  Id next_cue = static_cast<Id>(CodeCue::count);

  // `no_id` for '-'.
  Id entry(const Node& at, std::string_view written);
  Code code(const Node& at, std::string_view written);
  // Codes and ranges as the tabular list's notes write them. A list is their union.
  Slice pattern(const Node& node);
  Slice pattern(const Node& at, std::string_view written);
  // Of some phrases; `no_id` if there are none.
  Id cue(const Node& phrases, Id id = no_id);
};

void compile_word_rules(CodebookCompilation& compilation);
void compile_guidelines(CodebookCompilation& compilation);
void compile_titles(CodebookCompilation& compilation);
void compile_terms(CodebookCompilation& compilation);

// Without what stands in brackets, which a title or term does not require.
std::string essential_text(std::string_view title);

}  // namespace noso::coding
