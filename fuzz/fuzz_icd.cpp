// The XML files of a release, with a form feed between them, and each of their lines as a note of the real release.

#include "builtin/builtin.h"
#include "checks.h"
#include "clinical/strings.h"
#include "icd/lookup.h"
#include "icd/references.h"
#include "icd/release.h"

void noso::fuzz::try_input(const std::string& bytes) {
  const icd::CodeSet& real = knowledge::builtin_codebook().codes;
  for (const std::string_view line : split(bytes, '\n')) {
    for (const icd::Range& range : icd::find_references(line, real).ranges)
      require(range.begin < range.end && range.end <= real.entries.size(), "a range holds codes", line);
  }
  icd::ReleaseFiles files;
  for (const std::string_view part : split(bytes, '\f')) files.add(std::string{part}, "part.xml");
  const icd::CodeSet codes = icd::compile_release(files);
  std::vector<std::string> names;
  for (const icd::Code code : codes.billable_codes(0)) names.push_back(codes.name(code));
  icd::tree_of(names, codes);
  for (const std::string& name : names) icd::describe(name, codes);
}
