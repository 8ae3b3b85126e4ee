#include "icd/code_set.h"

#include <fmt/format.h>

#include <map>

#include "clinical/strings.h"

namespace noso::icd {
namespace {

// Without its dot and any trailing dash, in capitals.
std::string bare(std::string_view written) {
  std::string code;
  for (const char c : trim(written)) {
    if (c != '.') code += is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c;
  }
  if (code.ends_with('-')) code.pop_back();
  return code;
}

std::string dotted(std::string code) { return code.size() > 3 ? code.insert(3, ".") : code; }

}  // namespace

bool covers(std::span<const Range> ranges, Code code) {
  return std::ranges::any_of(ranges, [&](const Range& range) {
    return code.entry >= range.begin && code.entry < range.end &&
           (range.sevenths[0] == 0 || (code.seventh != 0 && contains(range.sevenths, code.seventh)));
  });
}

Slice CodeSet::store(std::string_view more) {
  const auto begin = static_cast<Id>(text.size());
  text += more;
  return {begin, static_cast<Id>(text.size())};
}

std::string CodeSet::name(Code code) const {
  if (code.seventh == 0) return std::string{name(code.entry)};
  return dotted(fmt::format("{:X<6}{}", bare(name(code.entry)), code.seventh));
}

std::string CodeSet::title(Code code) const {
  std::string whole{title(code.entry)};
  for (const Extension& extension : entries[code.entry].extensions.of(extensions)) {
    if (extension.character == code.seventh) whole.append(", ").append(view(extension.text));
  }
  return whole;
}

Id CodeSet::find(std::string_view exact_name) const {
  const auto found = std::ranges::lower_bound(by_name, exact_name, {}, [&](Id entry) { return name(entry); });
  return found != by_name.end() && name(*found) == exact_name ? *found : no_id;
}

std::optional<Code> CodeSet::parse(std::string_view written) const {
  std::string code = bare(written);
  for (const Id entry : {find(trim(written)), find(dotted(code)), find(code)}) {
    if (entry != no_id) return Code{entry};
  }
  if (code.size() < 4 || code.size() > 7) return std::nullopt;
  const char seventh = code.size() == 7 ? code.back() : '\0';
  if (seventh != 0) code.pop_back();
  while (code.ends_with('X') && find(dotted(code)) == no_id) code.pop_back();
  const Code found{find(dotted(code)), seventh};
  if (found.entry == no_id || entries[found.entry].extensions.empty()) return std::nullopt;
  return seventh == 0 || is_billable(found) ? std::optional{found} : std::nullopt;
}

Id CodeSet::nearest(std::string_view written) const {
  for (std::string code = bare(written); code.size() >= 3; code.pop_back()) {
    if (const Id entry = find(dotted(code)); entry != no_id) return entry;
  }
  return no_id;
}

bool CodeSet::is_billable(Code code) const {
  const Entry& entry = entries[code.entry];
  if (entry.level < Level::category || !is_leaf(code.entry)) return false;
  if (entry.extensions.empty()) return code.seventh == 0;
  return std::ranges::count(entry.extensions.of(extensions), code.seventh, &Extension::character) > 0;
}

Id CodeSet::category(Id entry) const {
  while (entries[entry].level == Level::code) entry = entries[entry].parent;
  return entry;
}

std::vector<Id> CodeSet::children(Id entry) const {
  std::vector<Id> all;
  for (Id child = entry + 1; child < entries[entry].end; child = entries[child].end) {
    if (entries[child].level != Level::section || !is_leaf(child)) all.push_back(child);
  }
  return all;
}

std::vector<Id> CodeSet::lineage(Id entry) const {
  std::vector<Id> all;
  for (; entry != no_id; entry = entries[entry].parent) {
    all.push_back(entry);
    if (entries[entry].umbrella != no_id) all.push_back(entries[entry].umbrella);
  }
  return all;
}

std::vector<Code> CodeSet::billable_codes(Id within) const {
  std::vector<Code> all;
  for (Id entry = within; entry < entries[within].end; ++entry) {
    if (is_billable({entry})) all.push_back({entry});
    for (const Extension& extension : entries[entry].extensions.of(extensions))
      all.push_back({entry, extension.character});
  }
  return all;
}

const Note* CodeSet::note_naming(Code code, NoteKind kind, Code other) const {
  // Asked of many pairs of a note's codes, so it walks the lineage without making a list of it.
  for (Id entry = code.entry; entry != no_id; entry = entries[entry].parent) {
    for (const Id holder : {entry, entries[entry].umbrella}) {
      if (holder == no_id) continue;
      // A note that names its own heading means the other codes under it, which only its words can tell apart.
      if (is_within(other.entry, holder)) return nullptr;
      for (const Note& note : entries[holder].notes.of(notes)) {
        if (note.kind == kind && covers(note.ranges.of(ranges), other)) return &note;
      }
    }
  }
  return nullptr;
}

std::vector<std::vector<std::size_t>> CodeSet::named_among(std::span<const Code> listed, NoteKind kind) const {
  std::multimap<Id, std::size_t> places;
  for (std::size_t at = 0; at < listed.size(); ++at) places.emplace(listed[at].entry, at);
  const auto add_named = [&](const Note& note, std::vector<std::size_t>& into) {
    for (const Range& range : note.ranges.of(ranges)) {
      for (auto place = places.lower_bound(range.begin); place != places.end() && place->first < range.end; ++place)
        into.push_back(place->second);
    }
  };
  std::vector<std::vector<std::size_t>> named(listed.size());
  for (std::size_t at = 0; at < listed.size(); ++at) {
    for (const Id holder : lineage(listed[at].entry)) {
      for (const Note& note : entries[holder].notes.of(notes)) {
        if (note.kind == kind) add_named(note, named[at]);
      }
    }
    sort_unique(named[at]);
    std::erase_if(named[at], [&](std::size_t other) {
      return other == at || note_naming(listed[at], kind, listed[other]) == nullptr;
    });
  }
  return named;
}

bool CodeSet::are_companions(Code one, Code other) const {
  return std::ranges::any_of(
      std::array{NoteKind::use_additional_code, NoteKind::code_also, NoteKind::code_first}, [&](NoteKind kind) {
        // NOLINTNEXTLINE(readability-suspicious-call-argument): either way round
        return note_naming(one, kind, other) != nullptr || note_naming(other, kind, one) != nullptr;
      });
}

}  // namespace noso::icd
