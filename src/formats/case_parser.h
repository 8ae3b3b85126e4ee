#pragma once

#include "formats/record.h"

namespace noso::formats {

ParsedCase parse_case(const Record& record);

}  // namespace noso::formats
