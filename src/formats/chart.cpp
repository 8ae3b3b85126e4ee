#include "formats/chart.h"

#include <fmt/format.h>

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>

#include "clinical/decimal.h"
#include "clinical/strings.h"
#include "formats/tally.h"

namespace noso::formats {
namespace {

namespace json = boost::json;

constexpr auto unread_keys = std::to_array<std::string_view>({"Correct_Diagnosis", "Objective_for_Doctor"});
// These say nothing that their parent does not.
constexpr auto empty_names = std::to_array<std::string_view>({"patient actor",
                                                              "physical examination findings",
                                                              "test results",
                                                              "demographics",
                                                              "history",
                                                              "symptoms",
                                                              "primary symptom",
                                                              "secondary symptoms",
                                                              "review of systems",
                                                              "social history",
                                                              "past medical history",
                                                              "family history",
                                                              "findings",
                                                              "finding",
                                                              "result",
                                                              "results",
                                                              "level",
                                                              "value",
                                                              "comments",
                                                              "interpretation",
                                                              "imaging",
                                                              "vital signs",
                                                              "inspection",
                                                              "other"});

Section section_under(const std::string& name, Section above) {
  if (name == "past medical history") return Section::past;
  if (name == "family history") return Section::family;
  return name.find("medication") == std::string::npos ? above : Section::medications;
}

void walk(const json::value& value, const Passage& above, const std::vector<std::string>& names, Case& into,
          Tally& tally) {
  tally.add(above.field.size());
  if (const json::object* object = value.if_object()) {
    for (const auto& [key, child] : *object) {
      if (contains(unread_keys, std::string_view{key})) continue;
      const std::string name = replace_all(key, "_", " ");
      std::vector<std::string> longer = names;
      if (!contains(empty_names, lower(name))) longer.push_back(name);
      walk(child,
           {fmt::format("{}.{}", above.field, std::string_view{key}), "", section_under(lower(name), above.section)},
           longer, into, tally);
    }
  } else if (const json::array* array = value.if_array()) {
    for (std::size_t i = 0; i < array->size(); ++i)
      walk((*array)[i], {fmt::format("{}[{}]", above.field, i), "", above.section}, names, into, tally);
  } else if (const std::string text = scalar_text(value); !text.empty()) {
    into.passages.push_back({above.field, names.empty() ? text : join(names, ": ") + ": " + text, above.section});
  } else if (value.is_null() && !names.empty()) {
    into.warnings.push_back(above.field + ": no value");
  }
}

}  // namespace

std::string scalar_text(const json::value& value) {
  if (value.is_string()) return std::string{value.get_string()};
  if (value.is_bool()) return value.get_bool() ? "yes" : "no";
  if (value.is_double()) {
    constexpr int digits = 9;
    const double number = value.get_double();
    const auto decimal = round_to_digits(number, digits) == number ? Decimal::of(number, digits) : std::nullopt;
    return decimal && number != 0 ? std::string{decimal->text()} : fmt::format("{:.15g}", number);
  }
  if (value.is_int64()) return std::to_string(value.get_int64());
  return value.is_uint64() ? std::to_string(value.get_uint64()) : "";
}

void read_chart(const json::value& chart, Case& into) {
  Tally tally = Tally::of_case();
  walk(chart, {"OSCE_Examination", "", Section::present}, {}, into, tally);
}

}  // namespace noso::formats
