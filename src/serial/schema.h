#pragma once

#include <boost/json/value.hpp>

#include "clinical/enum_names.h"
#include "clinical/members.h"

namespace noso::serial {

// What is written has every member. What is read may leave any out.
enum class Members : std::uint8_t { required, optional };

// The JSON Schema of a described type. Objects are closed, and an optional is its type or null.
template <class T>
boost::json::object schema_of(Members members = Members::required) {
  using boost::json::array;
  if constexpr (std::is_same_v<T, bool>) {
    return {{"type", "boolean"}};
  } else if constexpr (std::is_arithmetic_v<T>) {
    return {{"type", std::is_integral_v<T> ? "integer" : "number"}};
  } else if constexpr (std::is_enum_v<T>) {
    array names;
    for (const std::string& name : enum_names<T>()) names.emplace_back(name);
    return {{"type", "string"}, {"enum", std::move(names)}};
  } else if constexpr (std::is_same_v<T, std::string>) {
    return {{"type", "string"}};
  } else if constexpr (is_optional<T>) {
    return {{"anyOf", array{schema_of<typename T::value_type>(members), boost::json::object{{"type", "null"}}}}};
  } else if constexpr (is_keyed<T>) {
    return {{"type", "object"}, {"additionalProperties", schema_of<typename T::value_type::second_type>(members)}};
  } else if constexpr (is_vector<T>) {
    return {{"type", "array"}, {"items", schema_of<typename T::value_type>(members)}};
  } else {
    boost::json::object properties;
    array required;
    const T sample{};
    for_each_member(sample, [&]<class Member>(std::string_view name, const Member&) {
      properties[name] = schema_of<Member>(members);
      if (members == Members::required) required.emplace_back(name);
    });
    return {{"type", "object"},
            {"properties", std::move(properties)},
            {"required", std::move(required)},
            {"additionalProperties", false}};
  }
}

// The schema of the member at a path such as "selected.code", which passes through lists.
boost::json::object& part_of(boost::json::object& schema, std::string_view path);

// The first way in which a value breaks a schema of these, with its place; empty if it fits. Bounds are not checked.
// An enumerated string in another case is respelt.
std::string conform(boost::json::value& value, const boost::json::value& schema, const std::string& place = "");

// The schema as a person would sketch it: {"name": string, "sizes": [number, ...]}.
std::string sketch_of(const boost::json::value& schema);

}  // namespace noso::serial
