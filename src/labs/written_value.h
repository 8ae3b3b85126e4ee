#pragma once

#include "knowledge/knowledge.h"

namespace noso::labs {

struct WrittenValue {
  std::optional<double> number;
  std::optional<double> other_reading;  // "1,234" is also 1.234, and "1.234" is also 1234
  std::optional<double> up_to;          // The 10 of "5-10"
  std::string comparator;
  std::string unit;  // Whatever follows the number
  bool is_titer = false;
  bool has_decimal_comma = false;
  std::optional<bool> positive;  // For a result in words, or a grade such as 2+
};

// None for what is no result, such as "hemolyzed".
std::optional<WrittenValue> parse_value(std::string_view text, const knowledge::Language& language);

}  // namespace noso::labs
