#pragma once

#include "text/marked_text.h"

namespace noso::text {

struct Count {
  double value = 0;
  std::size_t end = 0;
};

std::size_t past_hyphen(const MarkedText& text, std::size_t at);
// In figures or in words.
std::optional<Count> count_at(const MarkedText& text, std::size_t at, const knowledge::Language& language);
// Of a word such as "week".
std::optional<double> days_in(const MarkedText& text, std::size_t at, const knowledge::Language& language);
// A count and its period, in days: "3-week".
std::optional<Count> span_at(const MarkedText& text, std::size_t at, const knowledge::Language& language);

}  // namespace noso::text
