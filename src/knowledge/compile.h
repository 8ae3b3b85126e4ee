#pragma once

#include "knowledge/source.h"

namespace noso::knowledge {

struct Compiled {
  Knowledge knowledge;
  std::vector<Fault> faults;
};

// A faulty item is left out and reported, so that one run lists every fault.
Compiled compile(const Source& source);

// The same, given what the files before `first_file` compile to. Quick where the rest add only fitted models or coding.
Compiled compile_over(const Source& source, const Knowledge& base, Id first_file);

// Whether the files from `first_file` on touch the sections that coding compiles.
bool changes_coding(const Source& source, Id first_file);

// The phrases that a wording with alternatives stands for: "a/b c" is "a c" and "b c".
std::vector<std::string> spell_out(std::string_view wording);

}  // namespace noso::knowledge
