#pragma once

#include "clinical/error.h"
#include "serial/from_json.h"
#include "serial/schema.h"

namespace noso::serial {

// Reads a user's JSON, in which any member may be left out. Throws InputError with the place of the first fault.
template <class T>
T read_checked(boost::json::value json, const std::string& place = "") {
  static const boost::json::value schema = schema_of<T>(Members::optional);
  T value{};
  if (json.is_null()) return value;
  if (const std::string fault = conform(json, schema, place); !fault.empty()) throw InputError{fault};
  try {
    from_json(json, value);
  } catch (const boost::system::system_error&) {
    throw InputError{(place.empty() ? "" : place + ": ") + "a count or an offset is negative, or too large"};
  }
  return value;
}

}  // namespace noso::serial
