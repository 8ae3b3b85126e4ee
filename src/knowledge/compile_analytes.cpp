#include <fmt/format.h>

#include <map>

#include "clinical/strings.h"
#include "knowledge/compilation.h"

namespace noso::knowledge {
namespace {

// "0-14d", "14d-6m" or "65y+". A start with no unit has the end's.
void read_age_band(Compilation& compilation, const Node& at, std::string_view band, ReferenceRange& range) {
  if (band.ends_with('+')) {
    range.from_age = compilation.age(at, band.substr(0, band.size() - 1));
    return;
  }
  const auto ends = split(band, '-');
  if (ends.size() != 2 || ends[0].empty() || ends[1].empty()) {
    compilation.fault(at, fmt::format("'{}' is not adult, male, female, pregnant, a trimester or an age band", band));
    return;
  }
  const bool borrows_unit = is_digit(ends[0].back()) && is_letter(ends[1].back());
  range.from_age = compilation.age(at, borrows_unit ? fmt::format("{}{}", ends[0], ends[1].back()) : ends[0]);
  range.until_age = compilation.age(at, ends[1]);
}

ReferenceRange read_range(Compilation& compilation, const Node& entry) {
  ReferenceRange range;
  range.applies_to = entry.key;
  range.limits = compilation.limits(entry);
  if (entry.key == "trimester 1" || entry.key == "trimester 2" || entry.key == "trimester 3") {
    range.pregnant = true;
    range.trimester = entry.key.back() - '0';
    return range;
  }
  for (const std::string_view part : split(entry.key, ' ')) {
    if (part == "male" || part == "female") {
      range.sex = enum_named<Sex>(part);
    } else if (part == "pregnant") {
      range.pregnant = true;
    } else if (part != "adult") {
      read_age_band(compilation, entry, part, range);
    }
  }
  return range;
}

void read_units(Compilation& compilation, const Node& entry, Analyte& analyte) {
  analyte.unit = compilation.text(entry["unit"]);
  analyte.si_unit = entry["si_unit"].given() ? compilation.text(entry["si_unit"]) : analyte.unit;
  analyte.other_units = compilation.texts(entry["other_units"]);
  analyte.molar_mass = compilation.number(entry["molar_mass"], 1);
  analyte.charge = compilation.number(entry["charge"]);
  for (const Node& listed : entry["conversions"].items) {
    const auto parts = listed.as_list();
    if (parts.empty()) continue;
    analyte.conversions.push_back({listed.key, compilation.number(parts[0], 1e-30).value_or(1),
                                   parts.size() > 1 ? compilation.number(parts[1]).value_or(0) : 0});
  }
  std::vector<std::string> units = analyte.other_units;
  units.push_back(analyte.si_unit);
  for (const std::string& unit : units) {
    if (analyte.conversion_from(unit)) continue;
    compilation.fault(entry, fmt::format("'{}' cannot be converted to '{}'", unit, analyte.unit));
  }
}

void read_names(Compilation& compilation, const Node& entry, Analyte& analyte) {
  Knowledge& knowledge = compilation.knowledge;
  const Id id = next_id(knowledge.analytes);
  analyte.aliases = compilation.texts(entry["aliases"]);
  knowledge.analyte_keys.add(analyte.key, id);
  knowledge.analyte_names.add(words::name_key(analyte.key), id);
  knowledge.analyte_names.add(words::name_key(analyte.name), id);
  for (const std::string& alias : analyte.aliases) knowledge.analyte_names.add(words::name_key(alias), id);
  for (const Node& alias : entry["scaled_aliases"].items) {
    analyte.scaled_aliases.push_back({words::name_key(alias.key), compilation.number(alias, 1e-9).value_or(1)});
    knowledge.analyte_names.add(words::name_key(alias.key), id);
  }
  for (const Node& code : entry["loinc"].items) {
    if (!has_valid_check_digit(code.key)) compilation.fault(code, fmt::format("'{}' is no LOINC code", code.key));
    analyte.loinc_codes.push_back(code.key);
    knowledge.loinc_codes.add(code.key, id);
  }
}

Analyte read_analyte(Compilation& compilation, const Node& entry) {
  compilation.check_keys(
      entry, {"name"},
      {"specimen",    "aliases",     "scaled_aliases", "unclear_aliases", "loinc",     "unit",     "si_unit",
       "other_units", "molar_mass",  "charge",         "conversions",     "plausible", "critical", "ranges",
       "skewed",      "qualitative", "test",           "group",           "low",       "high",     "formula"});
  Knowledge& knowledge = compilation.knowledge;
  Analyte analyte;
  analyte.key = entry.key;
  analyte.name = compilation.text(entry["name"]);
  analyte.specimen = compilation.enumerator<Specimen>(entry["specimen"]);
  read_names(compilation, entry, analyte);
  read_units(compilation, entry, analyte);
  analyte.plausible = compilation.limits(entry["plausible"]);
  analyte.critical = compilation.limits(entry["critical"]);
  for (const Node& range : entry["ranges"].items) analyte.ranges.push_back(read_range(compilation, range));
  analyte.skewed = compilation.flag(entry["skewed"]);
  analyte.qualitative = compilation.flag(entry["qualitative"]);
  if (const Node& test = entry["test"]; test.given()) {
    analyte.test = compilation.resolve(test, test.text, knowledge.test_keys, "test");
  }
  if (analyte.test == no_id) {
    analyte.test = next_id(knowledge.tests);
    knowledge.tests.push_back({analyte.key, analyte.name, TestKind::lab, 1, 2, {}});
  }
  return analyte;
}

}  // namespace

void compile_tests(Compilation& compilation) {
  Knowledge& knowledge = compilation.knowledge;
  for (const Node& entry : compilation.section("tests").items) {
    compilation.check_keys(entry, {"name", "kind"}, {"invasiveness", "cost", "wordings"});
    const Id id = next_id(knowledge.tests);
    const Test test{entry.key,
                    compilation.text(entry["name"]),
                    compilation.enumerator<TestKind>(entry["kind"]),
                    compilation.number(entry["invasiveness"], 1, 10).value_or(1),
                    compilation.number(entry["cost"], 1, 5).value_or(1),
                    {}};
    knowledge.tests.push_back(test);
    knowledge.test_keys.add(entry.key, id);
    if (test.kind < TestKind::exam) continue;
    compilation.wordings.push_back({test.name, id, WordingRole::test, &entry});
    for (const std::string& wording : compilation.texts(entry["wordings"])) {
      compilation.wordings.push_back({wording, id, WordingRole::test, &entry});
    }
  }
  knowledge.test_keys.seal();
}

void compile_analytes(Compilation& compilation) {
  Knowledge& knowledge = compilation.knowledge;
  std::map<std::string, Id> groups;
  for (const Node& entry : compilation.section("analytes").items) {
    const Id id = next_id(knowledge.analytes);
    Analyte analyte = read_analyte(compilation, entry);
    analyte.group = entry["group"].given() ? groups.try_emplace(entry["group"].text, id).first->second : id;
    knowledge.analytes.push_back(std::move(analyte));
  }
  // An analyte's key names the test that holds it, wherever a test is asked for.
  const NameIndex panels = knowledge.test_keys;
  for (const Analyte& analyte : knowledge.analytes) {
    if (panels.find(analyte.key) == no_id) knowledge.test_keys.add(analyte.key, analyte.test);
  }
  for (NameIndex* index :
       {&knowledge.test_keys, &knowledge.analyte_keys, &knowledge.analyte_names, &knowledge.loinc_codes}) {
    index->seal();
  }
}

}  // namespace noso::knowledge
