// Results, one a line: name|value|unit|reference range|date.

#include <cmath>

#include "checks.h"
#include "clinical/strings.h"
#include "clinical/timestamp.h"
#include "clinical/units.h"
#include "files/encoding.h"
#include "formats/fields.h"

void noso::fuzz::try_input(const std::string& bytes) {
  const std::string text = files::to_utf8(bytes);
  Case given;
  for (const std::string_view line : split(text, '\n')) {
    std::vector<std::string_view> parts = split(line, '|');
    parts.resize(5);
    LabEntry entry{.test_name{parts[0]}, .value{parts[1]}, .unit{parts[2]}, .collected_at{parts[4]}};
    formats::set_reference_range(entry, parts[3]);
    if (const auto unit = parse_unit(entry.unit))
      require(std::isfinite(unit->scale) && unit->scale > 0, "a unit has a size", entry.unit);
    for (const DateOrder order : {DateOrder::unknown, DateOrder::day_first, DateOrder::month_first}) {
      if (const auto hours = parse_timestamp(entry.collected_at, order)) format_timestamp(*hours);
    }
    if (const auto age = formats::age_from(entry.value)) given.patient.age = age;
    formats::add_result(given, std::move(entry));
  }
  check_labs(given);
}
