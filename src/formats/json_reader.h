#pragma once

#include "formats/record.h"
#include "serial/access.h"

namespace noso::formats {

// Forgives comments, trailing commas and NaN, but no repeated key. Throws InputError with the line and column.
boost::json::value parse_json(const Record& record);

using serial::as_list;
using serial::member;

}  // namespace noso::formats
