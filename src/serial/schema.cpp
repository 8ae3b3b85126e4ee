#include "serial/schema.h"

#include <fmt/format.h>

#include <cmath>

#include "clinical/strings.h"
#include "serial/access.h"

namespace noso::serial {
namespace {

namespace json = boost::json;

bool has_type(const json::value& value, std::string_view type) {
  if (type == "integer") return value.is_number() && value.to_number<double>() == std::round(value.to_number<double>());
  return type.empty() || (type == "object" && value.is_object()) || (type == "array" && value.is_array()) ||
         (type == "string" && value.is_string()) || (type == "number" && value.is_number()) ||
         (type == "boolean" && value.is_bool()) || (type == "null" && value.is_null());
}

std::string fault(const std::string& place, std::string_view what) {
  return fmt::format("{}: {}", place.empty() ? "the whole" : place, what);
}

std::vector<std::string> choices_in(const json::value& schema) {
  std::vector<std::string> choices;
  for (const json::value& choice : as_list(member(schema, "enum"))) choices.emplace_back(string_in(choice));
  return choices;
}

std::string conform_object(json::object& object, const json::value& schema, const std::string& place) {
  for (const json::value& name : as_list(member(schema, "required"))) {
    if (!object.contains(string_in(name))) return fault(place, fmt::format("'{}' is missing", string_in(name)));
  }
  const json::value& properties = member(schema, "properties");
  for (json::key_value_pair& pair : object) {
    const std::string key{pair.key()};
    const json::value& own = member(properties, key);
    const json::value& rule = own.is_null() ? member(schema, "additionalProperties") : own;
    if (rule == false) {
      std::vector<std::string> known;
      for (const auto& property : properties.as_object()) known.emplace_back(property.key());
      return fault(place, fmt::format("'{}' is unknown; the fields are {}", key, join(known)));
    }
    const bool is_left_out = pair.value().is_null() && !contains(as_list(member(schema, "required")), key.c_str());
    std::string found =
        is_left_out ? "" : conform(pair.value(), rule, place.empty() ? key : fmt::format("{}.{}", place, key));
    if (!found.empty()) return found;
  }
  return "";
}

}  // namespace

json::object& part_of(json::object& schema, std::string_view path) {
  json::object* part = &schema;
  for (const std::string_view name : split(path, '.')) {
    if (part->contains("items")) part = &part->at("items").as_object();
    part = &part->at("properties").at(name).as_object();
  }
  return *part;
}

std::string conform(json::value& value, const json::value& schema, const std::string& place) {
  if (const auto choices = as_list(member(schema, "anyOf")); !choices.empty()) {
    const auto fitting = std::ranges::find_if(
        choices, [&](const json::value& one) { return has_type(value, string_in(member(one, "type"))); });
    return conform(value, fitting == choices.end() ? choices.front() : *fitting, place);
  }
  const std::string_view type = string_in(member(schema, "type"));
  if (!has_type(value, type)) return fault(place, fmt::format("expected JSON of type {}", type));
  if (value.is_object()) return conform_object(value.get_object(), schema, place);
  for (std::size_t i = 0; value.is_array() && i < value.get_array().size(); ++i) {
    std::string found = conform(value.get_array()[i], member(schema, "items"), fmt::format("{}[{}]", place, i));
    if (!found.empty()) return found;
  }
  const std::vector<std::string> choices = choices_in(schema);
  const auto meant = std::ranges::find(choices, lower(trim(string_in(value))), lower);
  if (meant != choices.end()) value = *meant;
  if (choices.empty() || meant != choices.end()) return "";
  return fault(place, fmt::format("'{}' is none of {}", string_in(value), join(choices)));
}

std::string sketch_of(const json::value& schema) {
  constexpr std::size_t most_choices = 8;
  std::vector<std::string> parts;
  const std::string_view type = string_in(member(schema, "type"));
  if (type == "array") return fmt::format("[{}, ...]", sketch_of(member(schema, "items")));
  if (const json::value& properties = member(schema, "properties"); properties.is_object()) {
    for (const auto& [name, part] : properties.get_object())
      parts.push_back(fmt::format("\"{}\": {}", std::string_view{name}, sketch_of(part)));
    return "{" + join(parts) + "}";
  }
  for (const json::value& choice : as_list(member(schema, "anyOf"))) parts.push_back(sketch_of(choice));
  for (const json::value& choice : as_list(member(schema, "enum"))) parts.push_back(text_of(choice));
  return parts.empty() || parts.size() > most_choices ? std::string{type} : join(parts, " or ");
}

}  // namespace noso::serial
