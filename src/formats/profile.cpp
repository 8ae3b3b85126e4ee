#include "formats/profile.h"

#include <fmt/format.h>

#include <boost/json/array.hpp>

#include "clinical/limits.h"
#include "clinical/members.h"
#include "clinical/strings.h"
#include "formats/chart.h"
#include "formats/fields.h"
#include "formats/json_reader.h"
#include "formats/tally.h"
#include "serial/checked.h"

namespace noso::formats {
namespace {

namespace json = boost::json;

class ProfileReader {
 public:
  explicit ProfileReader(Case& into) : case_{into} {}

  bool read(const json::object& object, const std::string& prefix) {
    bool knew_any = false;
    for (const auto& [key, value] : object) {
      const std::string_view name = key;
      if (name == "id" || name == "diagnosis" || name == "codes" || name == "Correct_Diagnosis" ||
          name.starts_with("expected_"))
        continue;
      const std::string field = prefix + std::string{name};
      if (read_patient_field(name, value, field) || read_other_field(name, value, field)) {
        knew_any = true;
        continue;
      }
      std::vector<std::string> known{"text", "patient",    "lab_panels", "vitals", "OSCE_Examination",
                                     "id",   "corrections"};
      for_each_member(case_.patient, [&](std::string_view member, const auto&) { known.emplace_back(member); });
      warn_unknown(field, name, known);
    }
    return knew_any;
  }

 private:
  void warn(const std::string& field, std::string_view cause) {
    tally_.add(field.size());
    case_.warnings.push_back(fmt::format("{}: {}", field, cause));
  }

  void warn_unknown(const std::string& field, std::string_view name, const std::vector<std::string>& known) {
    std::string hint = did_you_mean(name, known);
    if (name == "labs") hint = "; did you mean 'lab_panels'?";
    if (name == "gender") hint = "; did you mean 'sex'?";
    if (name == "note") hint = "; did you mean 'text'?";
    warn(field, "unknown field, not read" + hint);
  }

  void read_into(std::optional<double>& number, const json::value& value, const std::string& field) {
    const bool is_age = &number == &case_.patient.age;
    const double most = &number == &case_.patient.gestation_weeks ? 45 : 125;
    const std::string text{trim(scalar_text(value))};
    number = is_age ? age_from(text) : to_number(text);
    if (number && (*number < 0 || (*number > most && &number != &case_.patient.duration_days))) number.reset();
    if (!number) warn(field, fmt::format("'{}' is not a possible {}", text, is_age ? "age in years" : "number"));
  }

  void read_into(std::optional<Sex>& sex, const json::value& value, const std::string& field) {
    const std::string text = lower(trim(scalar_text(value)));
    sex = sex_from(text);
    if (!sex && text != "unknown") warn(field, fmt::format("'{}' is not male, female or other", text));
  }

  void read_into(std::optional<bool>& flag, const json::value& value, const std::string& field) {
    flag = truth_from(scalar_text(value));
    if (!flag) warn(field, "expected true or false");
  }

  void read_into(std::vector<std::string>& texts, const json::value& value, const std::string& field) {
    for (const json::value& item : as_list(value)) {
      if (item.is_structured()) warn(field, "an item that is not text was not read");
      tally_.add(texts.emplace_back(scalar_text(item)).size());
    }
  }

  void read_into(std::string& text, const json::value& value, const std::string& field) {
    std::vector<std::string> lines;
    read_into(lines, value, field);
    text = join(lines, "\n");
  }

  bool read_patient_field(std::string_view name, const json::value& value, const std::string& field) {
    bool known = false;
    for_each_member(case_.patient, [&](std::string_view member_name, auto& member) {
      known |= member_name == name;
      if (member_name == name && !value.is_null()) this->read_into(member, value, field);
    });
    return known;
  }

  bool read_other_field(std::string_view name, const json::value& value, const std::string& field) {
    if (name == "text") {
      read_into(case_.passages.emplace_back(Passage{field, "", Section::present}).text, value, field);
    } else if (name == "OSCE_Examination") {
      read_chart(value, case_);
    } else if (name == "corrections") {
      case_.corrections = serial::read_checked<std::vector<Correction>>(value, field);
    } else if (name == "lab_panels") {
      const auto panels = as_list(value);
      for (std::size_t i = 0; i < panels.size(); ++i) read_panel(panels[i], fmt::format("{}[{}]", field, i));
    } else if (name != "patient" && name != "vitals") {
      return false;
    } else if (!value.is_object()) {
      if (!value.is_null()) warn(field, "expected an object");
      return false;
    } else if (name == "patient") {
      return read(value.get_object(), field + ".");
    } else {
      for (const auto& [key, sign] : value.get_object())
        read_vital(key, sign, fmt::format("{}.{}", field, std::string_view{key}));
    }
    return true;
  }

  void read_vital(std::string_view name, const json::value& value, const std::string& field) {
    LabEntry entry;
    entry.test_name = name;
    entry.field = field;
    entry.value = scalar_text(value);
    entry.value_is_number = value.is_number();
    tally_.add(entry);
    add_result(case_, std::move(entry));
  }

  void read_panel(const json::value& panel, const std::string& field) {
    const json::object* object = panel.if_object();
    if (object == nullptr || object->contains("test_name")) {
      read_result(panel, field, "");
      return;
    }
    const json::value* date = object->if_contains("collected_at");
    const std::string title = start_of(scalar_text(member(panel, "panel_name")), 200);
    for (const auto& [key, value] : *object) {
      if (key == "values") {
        const auto results = as_list(value);
        if (case_.results.empty()) case_.results.reserve(std::min(results.size(), limits::case_items));
        for (std::size_t i = 0; i < results.size(); ++i) {
          read_result(results[i], fmt::format("{}.values[{}]", field, i), date == nullptr ? "" : scalar_text(*date));
          case_.results.back().panel = title;
        }
      } else if (key != "collected_at" && key != "panel_name") {
        warn_unknown(fmt::format("{}.{}", field, std::string_view{key}), key, {"values", "collected_at", "panel_name"});
      }
    }
  }

  void read_result(const json::value& result, const std::string& field, std::string collected_at) {
    using Member = std::pair<std::string_view, std::string LabEntry::*>;
    constexpr auto members = std::to_array<Member>({{"test_name", &LabEntry::test_name},
                                                    {"value", &LabEntry::value},
                                                    {"unit", &LabEntry::unit},
                                                    {"loinc_code", &LabEntry::loinc_code},
                                                    {"specimen", &LabEntry::specimen},
                                                    {"reference_low", &LabEntry::reference_low},
                                                    {"reference_high", &LabEntry::reference_high},
                                                    {"collected_at", &LabEntry::collected_at}});
    tally_.add(collected_at.size());
    LabEntry& entry = case_.results.emplace_back();
    entry.field = field;
    entry.collected_at = std::move(collected_at);
    if (!result.is_object()) {
      entry.test_name = scalar_text(result);
      warn(field, "expected an object with 'test_name' and 'value'");
      return;
    }
    for (const auto& [key, value] : result.get_object()) {
      const auto* member = std::ranges::find(members, std::string_view{key}, &Member::first);
      if (key == "value") entry.value_is_number = value.is_number();
      if (member != members.end()) {
        if (!value.is_null()) entry.*member->second = scalar_text(value);
        continue;
      }
      std::vector<std::string> known;
      known.reserve(members.size());
      for (const Member& each : members) known.emplace_back(each.first);
      warn_unknown(fmt::format("{}.{}", field, std::string_view{key}), key, known);
      // Guessing a unit would be wrong where one was given under a misspelt name.
      if (!near_matches(key, std::vector<std::string>{"unit"}).empty() && entry.unit.empty())
        entry.unit = scalar_text(value);
    }
  }

  Case& case_;
  Tally tally_ = Tally::of_case();
};

}  // namespace

bool read_profile(const json::object& object, Case& into) { return ProfileReader{into}.read(object, ""); }

}  // namespace noso::formats
