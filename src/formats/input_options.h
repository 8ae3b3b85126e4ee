#pragma once

#include <string>
#include <utility>
#include <vector>

#include "clinical/lab_value.h"
#include "clinical/timestamp.h"

namespace noso {

enum class DecimalMark : std::uint8_t { unknown, point, comma };
BOOST_DESCRIBE_ENUM(DecimalMark, unknown, point, comma)

// Settles what a table itself leaves open.
struct InputOptions {
  // A header or a test name, and what it is: a role such as "id", or an analyte with an optional "(unit)".
  std::vector<std::pair<std::string, std::string>> map;
  std::string sheet;
  DateOrder date_order = DateOrder::unknown;
  DecimalMark decimal = DecimalMark::unknown;
  UnitSystem units = UnitSystem::unknown;
  bool empty_is_note = false;  // Else an empty file is refused
};

}  // namespace noso
