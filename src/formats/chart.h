#pragma once

#include <boost/json/value.hpp>
#include <string>

#include "clinical/patient.h"

namespace noso::formats {

// A string as it is, a number as it was written, and true and false as "yes" and "no". Empty for anything else.
std::string scalar_text(const boost::json::value& value);

// Walks a chart of the AgentClinic kind, and makes a passage of each leaf under the names that lead to it.
void read_chart(const boost::json::value& chart, Case& into);

}  // namespace noso::formats
