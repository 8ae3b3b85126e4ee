#include "coding/compile.h"

#include <fmt/format.h>

#include "clinical/strings.h"
#include "coding/compilation.h"
#include "icd/references.h"

namespace noso::coding {

Id CodebookCompilation::entry(const Node& at, std::string_view written) {
  return written == "-" ? no_id : code(at, written).entry;
}

Code CodebookCompilation::code(const Node& at, std::string_view written) {
  if (const auto found = book.codes.parse(written)) return *found;
  fault(at, fmt::format("'{}' is no ICD-10-CM code", written));
  return {book.codes.nearest(written)};
}

Slice CodebookCompilation::pattern(const Node& node) {
  return node.given() ? pattern(node, join(texts(node), "; ")) : Slice{};
}

Slice CodebookCompilation::pattern(const Node& at, std::string_view written) {
  const icd::References found = icd::find_references(written, book.codes);
  if (found.ranges.empty() || !found.unknown.empty())
    fault(at, fmt::format("'{}' names no ICD-10-CM code", found.unknown.empty() ? written : found.unknown.front()));
  return icd::append(book.ranges, found.ranges);
}

Id CodebookCompilation::cue(const Node& phrases, Id id) {
  if (!phrases.given()) return no_id;
  if (id == no_id) id = next_cue++;
  for (const std::string& wording : texts(phrases)) {
    for (const std::string& phrase : knowledge::spell_out(wording)) book.cues.add(words::phrase_key(phrase), id);
  }
  return id;
}

CompiledCodebook compile_codebook(icd::CodeSet codes, const knowledge::Source& source) {
  CodebookCompilation compilation{source};
  compilation.book.codes = std::move(codes);
  for (const auto pass : {compile_word_rules, compile_guidelines, compile_titles, compile_terms}) pass(compilation);
  sort_unique(compilation.faults);
  return {std::move(compilation.book), std::move(compilation.faults)};
}

}  // namespace noso::coding
