#pragma once

#include <array>
#include <boost/describe/enum.hpp>
#include <optional>

#include "words/name_index.h"

namespace noso::icd {

// A run of items in one of the pools. Pools of plain data load from a snapshot in one copy.
struct Slice {
  Id begin = 0;
  Id end = 0;

  [[nodiscard]] bool empty() const { return begin == end; }
  template <class T>
  [[nodiscard]] std::span<const T> of(const std::vector<T>& pool) const {
    return std::span{pool}.subspan(begin, end - begin);
  }
};

template <class T, class Items>
Slice append(std::vector<T>& pool, const Items& items) {
  const auto begin = static_cast<Id>(pool.size());
  pool.insert(pool.end(), items.begin(), items.end());
  return {begin, static_cast<Id>(pool.size())};
}

enum class Level : std::uint8_t { root, chapter, section, category, code };
BOOST_DESCRIBE_ENUM(Level, root, chapter, section, category, code)

enum class NoteKind : std::uint8_t {
  includes,
  inclusion_term,
  excludes1,
  excludes2,
  code_first,
  code_also,
  use_additional_code,
  note
};
BOOST_DESCRIBE_ENUM(NoteKind, includes, inclusion_term, excludes1, excludes2, code_first, code_also,
                    use_additional_code, note)

// An entry, with its 7th character if it has one.
struct Code {
  Id entry = no_id;
  char seventh = 0;
  auto operator<=>(const Code&) const = default;
};

// Entries in the order of the list, which is not that of their names.
struct Range {
  Id begin = 0;
  Id end = 0;
  std::array<char, 4> sevenths{};  // If any, only codes with one of these
};
bool covers(std::span<const Range> ranges, Code code);

struct Note {
  NoteKind kind = NoteKind::note;
  Slice text;
  Slice ranges;                 // The codes that it names
  bool is_conditional = false;  // It, or its lead-in, says "if" or "any"
};

struct Extension {
  char character = 0;
  Slice text;
  Slice synonym;
};

// The root, a chapter, a section or a code, with its descendants straight after it.
struct Entry {
  Slice name;
  Slice title;
  Id parent = no_id;
  Id end = 0;
  Id umbrella = no_id;  // A section without codes, whose notes hold for this one
  Slice notes;
  Slice extensions;  // Of a leaf: the 7th characters that it needs one of
  Level level = Level::root;
};

enum class IndexKind : std::uint8_t { term, neoplasm_site, substance };

// A line of the Alphabetic Index or of one of its tables.
struct IndexLine {
  IndexKind kind = IndexKind::term;
  Slice wording;  // With alternatives as in knowledge files: "abdomen/abdominal cavity"
  std::array<Id, 6> entries{no_id, no_id, no_id, no_id, no_id, no_id};
};

// One release of ICD-10-CM.
struct CodeSet {
  std::string release;    // "April 2026"
  std::string effective;  // The day on which it came into force
  std::string expires;    // The first day on which it is surely out of force
  std::string text;
  std::vector<Entry> entries;
  std::vector<Note> notes;
  std::vector<Range> ranges;
  std::vector<Extension> extensions;
  std::vector<Id> by_name;
  std::vector<IndexLine> index;

  Slice store(std::string_view more);
  [[nodiscard]] std::string_view view(Slice slice) const {
    return std::string_view{text}.substr(slice.begin, slice.end - slice.begin);
  }
  // ROOT, Chapter_04, E08-E13 or E11.2. A section of one category is B20-B20.
  [[nodiscard]] std::string_view name(Id entry) const { return view(entries[entry].name); }
  [[nodiscard]] std::string_view title(Id entry) const { return view(entries[entry].title); }
  [[nodiscard]] std::string name(Code code) const;
  [[nodiscard]] std::string title(Code code) const;

  [[nodiscard]] Id find(std::string_view exact_name) const;
  // In any case, with or without its dot. None for what does not exist.
  [[nodiscard]] std::optional<Code> parse(std::string_view written) const;
  // The code, or else the longest start of it that this release has.
  [[nodiscard]] Id nearest(std::string_view written) const;

  [[nodiscard]] bool is_leaf(Id entry) const { return entries[entry].end == entry + 1; }
  [[nodiscard]] bool is_within(Id entry, Id ancestor) const {
    return entry >= ancestor && entry < entries[ancestor].end;
  }
  [[nodiscard]] bool is_billable(Code code) const;
  [[nodiscard]] Id category(Id entry) const;
  [[nodiscard]] std::vector<Id> children(Id entry) const;
  // The entry, then all whose notes hold for it, nearest first.
  [[nodiscard]] std::vector<Id> lineage(Id entry) const;
  [[nodiscard]] std::vector<Code> billable_codes(Id within) const;
  // The nearest note of a kind that holds for `code` and names `other`; null if there is none.
  [[nodiscard]] const Note* note_naming(Code code, NoteKind kind, Code other) const;
  // For each code, the places of the others that such a note of it names, rising.
  [[nodiscard]] std::vector<std::vector<std::size_t>> named_among(std::span<const Code> listed, NoteKind kind) const;
  // Whether a note of either tells a coder to add the other.
  [[nodiscard]] bool are_companions(Code one, Code other) const;
};
BOOST_DESCRIBE_STRUCT(CodeSet, (),
                      (release, effective, expires, text, entries, notes, ranges, extensions, by_name, index))

}  // namespace noso::icd
