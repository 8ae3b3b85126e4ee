#include "icd/lookup.h"

#include <fmt/format.h>

#include "clinical/error.h"
#include "clinical/strings.h"

namespace noso::icd {

CodeTitle titled(Code code, const CodeSet& codes) {
  return {codes.name(code), codes.title(code), codes.is_billable(code)};
}

std::vector<Code> choices_under(Id entry, const CodeSet& codes) {
  if (!codes.entries[entry].extensions.empty()) return codes.billable_codes(entry);
  std::vector<Code> choices;
  for (const Id child : codes.children(entry)) choices.push_back({child});
  return choices;
}

std::string unknown_code_message(std::string_view written, const CodeSet& codes) {
  const std::string start = fmt::format("'{}' is no code of the {} release", written, codes.release);
  const Id near = codes.nearest(written);
  if (near == no_id) return start + "; 'noso icd search' finds codes by words";
  std::vector<std::string> names;
  for (const Code code : choices_under(near, codes)) names.push_back(codes.name(code));
  if (names.empty()) return fmt::format("{}; did you mean {}?", start, codes.name(near));
  return fmt::format("{}; {} has {}", start, codes.name(near), join(names));
}

CodeDescription describe(std::string_view written, const CodeSet& codes) {
  const auto code = codes.parse(written);
  if (!code) throw NotFound{unknown_code_message(written, codes)};
  CodeDescription description{codes.name(*code), codes.title(*code), codes.is_billable(*code)};
  description.release = codes.release;
  for (const Id holder : codes.lineage(code->entry)) {
    const bool is_own = holder == code->entry;
    if (holder != 0 && (!is_own || code->seventh != 0))
      description.ancestors.insert(description.ancestors.begin(), titled({holder}, codes));
    for (const Note& note : codes.entries[holder].notes.of(codes.notes))
      description.notes.push_back({note.kind, std::string{codes.name(holder)}, std::string{codes.view(note.text)}});
  }
  if (code->seventh != 0) return description;
  for (const Code child : choices_under(code->entry, codes)) description.children.push_back(titled(child, codes));
  return description;
}

CodeTree tree_of(std::span<const std::string> written, const CodeSet& codes) {
  CodeTree tree{.validation = validate(written, codes)};
  std::vector<Code> given;
  std::vector<Code> passed;
  for (const std::string& each : written) {
    if (const auto code = codes.parse(each); code && code->entry != 0) add_once(given, *code);
  }
  for (const Code code : given) {
    passed.push_back(code);
    for (Id at = code.entry; at != 0; at = codes.entries[at].parent) passed.push_back({at});
    for (const NoteKind kind :
         {NoteKind::code_first, NoteKind::code_also, NoteKind::use_additional_code, NoteKind::excludes1}) {
      for (const Code other : given) {
        if (const Note* note = other == code ? nullptr : codes.note_naming(code, kind, other))
          tree.links.push_back({codes.name(code), codes.name(other), kind, std::string{codes.view(note->text)}});
      }
    }
  }
  sort_unique(passed);
  for (const Code code : passed) {
    const Id parent = code.seventh == 0 ? codes.entries[code.entry].parent : code.entry;
    tree.nodes.push_back(
        {titled(code, codes), parent == 0 ? "" : std::string{codes.name(parent)}, contains(given, code)});
  }
  return tree;
}

}  // namespace noso::icd
