#pragma once

#include <boost/json/value.hpp>
#include <span>

#include "formats/record.h"

namespace noso::formats {

// Forgives comments, trailing commas and NaN. Throws InputError with the line and column.
boost::json::value parse_json(const Record& record);

// A member, or null if there is none or `value` is no object.
const boost::json::value& member(const boost::json::value& value, std::string_view name);
// The items of an array, or anything else but null as a list of one.
std::span<const boost::json::value> as_list(const boost::json::value& value);

}  // namespace noso::formats
