#pragma once

#include <boost/json/object.hpp>

#include "clinical/patient.h"

namespace noso::formats {

// Reads a case's fields, warning of each that is unknown or unusable. False if it knew none of them.
bool read_profile(const boost::json::object& object, Case& into);

}  // namespace noso::formats
