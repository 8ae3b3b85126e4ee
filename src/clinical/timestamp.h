#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Times are hours since 1970.
namespace noso {

enum class DateOrder : std::uint8_t { unknown, day_first, month_first };
BOOST_DESCRIBE_ENUM(DateOrder, unknown, day_first, month_first)

// From ISO 8601 or a date as people write it. A time with no zone is taken as UTC.
// None for what is no date, and for one such as 03/04/2024 that reads two ways unless `order` is known.
std::optional<double> parse_timestamp(std::string_view text, DateOrder order = DateOrder::unknown);
// ISO 8601, with no time of day at midnight.
std::string format_timestamp(double hours);
double from_spreadsheet_days(double days);
double hours_now();

}  // namespace noso
