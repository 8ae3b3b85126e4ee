#include "formats/fhir_observation.h"

#include "clinical/limits.h"
#include "clinical/strings.h"
#include "clinical/units.h"
#include "formats/chart.h"
#include "formats/fields.h"
#include "formats/json_reader.h"

namespace noso::formats::fhir {
namespace {

namespace json = boost::json;

std::string unit_of(const json::value& quantity) {
  const std::string shown = text_of(quantity, "unit");
  const std::string code = text_of(quantity, "code");
  const bool is_ucum = text_of(quantity, "system") == "http://unitsofmeasure.org";
  return !code.empty() && (shown.empty() || (is_ucum && (parse_unit(code) || !parse_unit(shown)))) ? code : shown;
}

bool units_disagree(const json::value& quantity) {
  const auto shown = parse_unit(text_of(quantity, "unit"));
  const auto used = parse_unit(unit_of(quantity));
  if (text_of(quantity, "unit").empty() || !shown || !used) return false;
  const auto is_mass_and_moles = [](const Unit& one, const Unit& other) {
    return one.of == Dimension::mass && (other.of == Dimension::amount || other.of == Dimension::equivalents);
  };
  if (shown->of != used->of) return is_mass_and_moles(*shown, *used) || is_mass_and_moles(*used, *shown);
  const auto factor = conversion_factor(*shown, *used);
  return factor && std::abs(*factor - 1) > 1e-6;
}

std::string amount_of(const json::value& quantity) {
  const std::string number = text_of(quantity, "value");
  return number.empty() ? "" : text_of(quantity, "comparator") + number;
}

void read_name(const json::value& code, LabEntry& entry) {
  limits::check_count(as_list(member(code, "coding")).size(), limits::repeats, "codings of one test");
  std::vector<std::string> names;
  for (const json::value& coding : as_list(member(code, "coding"))) {
    const bool is_loinc = text_of(coding, "system").ends_with("://loinc.org");
    if (is_loinc && entry.loinc_code.empty()) entry.loinc_code = text_of(coding, "code");
    names.insert(is_loinc ? names.begin() : names.end(), text_of(coding, "display"));
  }
  entry.test_name = concept_text(code);
  std::erase_if(names, [&](const std::string& name) { return name.empty() || name == entry.test_name; });
  entry.other_names = std::move(names);
}

void read_value(const json::value& holder, LabEntry& entry) {
  if (const json::value& quantity = member(holder, "valueQuantity"); !quantity.is_null()) {
    entry.value = amount_of(quantity);
    entry.value_is_number = member(quantity, "value").is_number();
    entry.unit = unit_of(quantity);
    if (units_disagree(quantity))
      entry.refusal = "its unit is given as both '" + entry.unit + "' and '" + text_of(quantity, "unit") + "'";
  } else if (const json::value& span = member(holder, "valueRange"); !span.is_null()) {
    const std::string low = amount_of(member(span, "low"));
    const std::string high = amount_of(member(span, "high"));
    entry.value = high.empty() ? ">=" + low : (low.empty() ? "<=" : low + "-") + high;
    entry.value_is_number = true;
    entry.unit = unit_of(member(span, high.empty() ? "low" : "high"));
  } else if (const json::value& ratio = member(holder, "valueRatio"); !ratio.is_null()) {
    entry.value = amount_of(member(ratio, "numerator")) + ":" + amount_of(member(ratio, "denominator"));
  } else if (const json::value& coded = member(holder, "valueCodeableConcept"); !coded.is_null()) {
    entry.value = concept_text(coded);
    if (to_number(entry.value) && entry.value == concept_code(coded)) entry.refusal = "a code with no words";
  } else if (const json::value& truth = member(holder, "valueBoolean"); truth.is_bool()) {
    entry.value = truth.get_bool() ? "positive" : "negative";
  } else {
    for (const auto* name : {"valueString", "valueInteger", "valueDateTime", "valueTime"})
      entry.value += text_of(holder, name);
  }
  const std::string absent = concept_text(member(holder, "dataAbsentReason"));
  // A number beside the reason only fills a required field.
  if (!absent.empty() && (entry.value.empty() || to_number(entry.value))) entry.refusal = "no value: " + absent;
  for (const json::value& interpretation : as_list(member(holder, "interpretation"))) {
    const std::string flag = concept_code(interpretation);
    if ((flag == "<" || flag == ">") && to_number(entry.value)) entry.value.insert(0, flag);
  }
}

bool applies(const json::value& range, const PatientProfile& patient) {
  const std::string type = lower(concept_code(member(range, "type")) + concept_text(member(range, "type")));
  if (!type.empty() && type.find("normal") == std::string::npos) return false;
  for (const json::value& group : as_list(member(range, "appliesTo"))) {
    if (!patient.sex || sex_from(concept_text(group)) != patient.sex) return false;
  }
  const auto age_limit = [&](std::string_view side) {
    const json::value& limit = member(member(range, "age"), side);
    return age_from(text_of(limit, "value") + unit_of(limit));
  };
  if (member(range, "age").is_null()) return true;
  return patient.age && *patient.age >= age_limit("low").value_or(0) && *patient.age <= age_limit("high").value_or(200);
}

void read_range(const json::value& holder, const PatientProfile& patient, LabEntry& entry) {
  const json::value* chosen = nullptr;
  for (const json::value& range : as_list(member(holder, "referenceRange"))) {
    if (!applies(range, patient)) continue;
    // Several that nothing tells apart are bands, such as the stages of a disease.
    if (chosen != nullptr) return;
    chosen = &range;
  }
  if (chosen == nullptr) return;
  entry.reference_low = text_of(member(*chosen, "low"), "value");
  entry.reference_high = text_of(member(*chosen, "high"), "value");
  entry.reference_unit = unit_of(member(*chosen, entry.reference_high.empty() ? "low" : "high"));
  if (entry.reference_low.empty() && entry.reference_high.empty()) set_reference_range(entry, text_of(*chosen, "text"));
}

LabEntry read_one(const json::value& holder, LabEntry entry, const PatientProfile& patient) {
  read_name(member(holder, "code"), entry);
  read_value(holder, entry);
  read_range(holder, patient, entry);
  return entry;
}

}  // namespace

std::string text_of(const json::value& value, std::string_view name) { return scalar_text(member(value, name)); }

std::string concept_text(const json::value& concept_value) {
  std::string text = text_of(concept_value, "text");
  for (const json::value& coding : as_list(member(concept_value, "coding"))) {
    if (text.empty()) text = text_of(coding, "display");
  }
  return text.empty() ? concept_code(concept_value) : text;
}

std::string concept_code(const json::value& concept_value) {
  const auto codings = as_list(member(concept_value, "coding"));
  return codings.empty() ? scalar_text(concept_value) : text_of(codings.front(), "code");
}

std::string effective_time(const json::value& resource) {
  const auto events = as_list(member(member(resource, "effectiveTiming"), "event"));
  for (const std::string& time :
       {text_of(resource, "effectiveDateTime"), text_of(resource, "effectiveInstant"),
        text_of(member(resource, "effectivePeriod"), "start"), text_of(member(resource, "effectivePeriod"), "end"),
        events.empty() ? "" : scalar_text(events.front())}) {
    if (!time.empty()) return time;
  }
  return "";
}

std::vector<LabEntry> read_observation(const json::value& observation, const LabEntry& common,
                                       const PatientProfile& patient, Tally& tally) {
  std::vector<LabEntry> entries{read_one(observation, common, patient)};
  tally.add(entries.front());
  LabEntry within = common;
  within.panel += " " + entries.front().test_name;
  const auto components = as_list(member(observation, "component"));
  const bool only_groups = !components.empty() || !member(observation, "hasMember").is_null();
  if (only_groups && entries.front().value.empty()) entries.clear();
  for (const json::value& component : components) tally.add(entries.emplace_back(read_one(component, within, patient)));
  return entries;
}

}  // namespace noso::formats::fhir
