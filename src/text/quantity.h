#pragma once

#include "text/marked_text.h"

namespace noso::text {

// A stretch of tokens that is the name of one or more analytes.
struct AnalyteName {
  std::span<const NamedId> analytes;
  std::size_t begin = 0;
  std::size_t end = 0;
};

// The longest that starts at `at`; no analytes if there is none.
AnalyteName analyte_name_at(const MarkedText& text, std::size_t at, const knowledge::Knowledge& knowledge);

// A value as a note writes it.
struct Quantity {
  std::string value;
  std::string unit;
  std::size_t end = 0;
  bool is_other_kind = false;  // A dose, a size or a length of time
};

// The number that starts at `at`, with its comparator and unit, read as a value of one of `analytes`.
std::optional<Quantity> quantity_at(const MarkedText& text, std::size_t at, std::size_t limit,
                                    std::span<const Id> analytes, const knowledge::Knowledge& knowledge);

// A concentration or percentage that stands apart from its number, as in a table's column; else no unit.
Quantity unit_at(const MarkedText& text, std::size_t at, std::size_t limit, std::span<const Id> analytes,
                 const knowledge::Knowledge& knowledge);

// Reads a reference range such as "(N: 3.5-5.0)" at `at` into the entry. Returns where it ends, or `at`.
std::size_t read_reference_range(const MarkedText& text, std::size_t at, std::size_t limit, LabEntry& entry);

// One past the arrow ("->", "-->", "=>" or "→") that starts at `at`, or `at`.
std::size_t arrow_end(const MarkedText& text, std::size_t at);

// How many numbers stand from `at` with only slashes between them.
std::size_t slashed_numbers(const MarkedText& text, std::size_t at);

// One past the time of "at 14:30" or "at 0300 was 5" whose number is at `at`, or `at`.
std::size_t clock_end(const MarkedText& text, std::size_t at);

// Whether the number at `at` starts a date too short to keep, as in "3/12/24", "3/12: 9.1" and "in 2019".
bool is_short_date(const MarkedText& text, std::size_t at);

// One past the date that starts at `at`, or `at`.
std::size_t date_end(const MarkedText& text, std::size_t at);

}  // namespace noso::text
