#include "serial/access.h"

#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "clinical/strings.h"

namespace noso::serial {

namespace json = boost::json;

const json::value& member(const json::value& value, std::string_view name) {
  static const json::value absent;
  const json::value* found = value.is_object() ? value.get_object().if_contains(name) : nullptr;
  return found == nullptr ? absent : *found;
}

std::span<const json::value> as_list(const json::value& value) {
  if (value.is_array()) return {value.get_array().data(), value.get_array().size()};
  return {&value, value.is_null() ? 0U : 1U};
}

std::string_view string_in(const json::value& value) {
  return value.is_string() ? std::string_view{value.get_string()} : std::string_view{};
}

json::value parse_or_null(std::string_view text) {
  json::error_code ignored;
  return json::parse(text, ignored);
}

std::string text_of(const json::value& value) {
  std::vector<std::string> parts;
  if (value.is_object()) {
    for (const auto& [key, item] : value.get_object()) parts.push_back(json::serialize(key) + ":" + text_of(item));
    return "{" + join(parts, ",") + "}";
  }
  if (!value.is_array()) return value.is_double() ? fmt::format("{}", value.get_double()) : json::serialize(value);
  for (const json::value& item : value.get_array()) parts.push_back(text_of(item));
  return "[" + join(parts, ",") + "]";
}

}  // namespace noso::serial
