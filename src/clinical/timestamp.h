#pragma once

#include <optional>
#include <string_view>

namespace noso {

// Hours since 1970, from ISO 8601 or a date as people write it. A time with no zone is taken as UTC.
// None for what is no date, and for one such as 03/04/2024 that reads two ways.
std::optional<double> parse_timestamp(std::string_view text);

}  // namespace noso
