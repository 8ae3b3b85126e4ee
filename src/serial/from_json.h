#pragma once

#include <boost/json/value.hpp>

#include "clinical/enum_names.h"
#include "clinical/members.h"
#include "serial/access.h"

namespace noso::serial {

// Reads what `to_json` wrote. A member that is absent keeps its default, so that older records load.
// Throws std::exception for a value of another kind.
template <class T>
void from_json(const boost::json::value& json, T& value) {
  if (json.is_null()) return;
  if constexpr (std::is_same_v<T, bool>) {
    value = json.as_bool();
  } else if constexpr (std::is_arithmetic_v<T>) {
    value = json.to_number<T>();
  } else if constexpr (std::is_enum_v<T>) {
    value = enum_named<T>(json.as_string()).value();
  } else if constexpr (std::is_same_v<T, std::string>) {
    value = json.as_string();
  } else if constexpr (is_optional<T>) {
    from_json(json, value.emplace());
  } else if constexpr (is_keyed<T>) {
    for (const auto& [key, item] : json.as_object())
      from_json(item, value.emplace_back(key, typename T::value_type::second_type{}).second);
  } else if constexpr (is_vector<T>) {
    for (const boost::json::value& item : json.as_array()) from_json(item, value.emplace_back());
  } else {
    for_each_member(value, [&](std::string_view name, auto& part) { from_json(member(json, name), part); });
  }
}

}  // namespace noso::serial
