#include "labs/identify.h"

#include <fmt/format.h>

#include "clinical/enum_names.h"
#include "clinical/strings.h"

namespace noso::labs {
namespace {

using knowledge::Knowledge;
using knowledge::Specimen;

// With no specimen stated, blood is meant, unless the name belongs to one other specimen alone.
std::vector<Id> named(const std::string& key, std::optional<Specimen> specimen, const Knowledge& knowledge) {
  const auto entries = knowledge.analyte_names.find_all(key);
  const auto kind_of = [&](const NamedId& entry) { return knowledge.analytes[entry.id].specimen; };
  const bool of_one_specimen = std::ranges::adjacent_find(entries, std::not_equal_to{}, kind_of) == entries.end();
  std::vector<Id> matching;
  for (const NamedId& entry : entries) {
    const Specimen its = kind_of(entry);
    if (specimen ? its == *specimen : of_one_specimen || its == Specimen::blood || its == Specimen::vital)
      matching.push_back(entry.id);
  }
  return matching;
}

// Blood yields to any other, as in "blood, urine".
std::optional<Specimen> specimen_within(std::string_view text, const NameIndex& names) {
  const auto tokens = words::tokenize(text);
  std::optional<Specimen> found;
  for (std::size_t at = 0; at < tokens.size();) {
    const auto phrase = words::longest_phrase(names, tokens, at);
    if (!phrase.entries.empty()) found = std::max(found, std::optional{static_cast<Specimen>(phrase.entries[0].id)});
    at = std::max(at + 1, phrase.end);
  }
  return found;
}

std::optional<Specimen> specimen_named(std::string_view text, const Knowledge& knowledge) {
  if (trim(text).empty()) return std::nullopt;
  if (const auto specimen = enum_named<Specimen>(text)) return specimen;
  return specimen_within(text, knowledge.language.specimen_fields).value_or(Specimen::other);
}

// LOINC writes "Glucose [Mass/volume] in Urine by Test strip".
std::pair<std::string_view, std::string_view> component_and_system(std::string_view name) {
  if (name.find('[') == std::string_view::npos) return {name, ""};
  const std::size_t property = name.find(" [");
  const std::size_t system = name.find("] in ");
  if (property == std::string_view::npos || system == std::string_view::npos ||
      name.find("--") != std::string_view::npos)
    return {name, ""};
  const std::string_view rest = name.substr(system + 5);
  return {name.substr(0, property), rest.substr(0, rest.find(" by "))};
}

// As in "CBC and urinalysis", but not "Urine chemistry".
bool lists_blood_too(std::string_view panel, const Knowledge& knowledge) {
  std::string items = replace_all(lower(panel), " and ", ",");
  std::ranges::replace_if(items, [](char c) { return contains(std::string_view{";+&/"}, c); }, ',');
  return std::ranges::any_of(split(items, ','), [&](std::string_view item) {
    return specimen_within(item, knowledge.language.specimens) == Specimen::blood;
  });
}

// `other`, which no name has, where the panel leaves open which of two analytes a bare name means.
std::optional<Specimen> specimen_by_panel(const LabEntry& entry, const Knowledge& knowledge) {
  const auto specimen = specimen_within(entry.panel, knowledge.language.specimens);
  if (!specimen || specimen == Specimen::blood || specimen_within(entry.test_name, knowledge.language.specimens))
    return std::nullopt;
  // A urinary tract is no specimen.
  if (lower(entry.panel).find(" tract") != std::string::npos) return std::nullopt;
  if (!lists_blood_too(entry.panel, knowledge)) return specimen;
  const std::string key = words::name_key(entry.test_name);
  const bool is_of_both = !named(key, specimen, knowledge).empty() && !named(key, Specimen::blood, knowledge).empty();
  return is_of_both ? std::optional{Specimen::other} : std::nullopt;
}

// What the entry's other names and its panel say, where it has no specimen of its own.
std::optional<Specimen> specimen_of(const LabEntry& entry, const Knowledge& knowledge) {
  std::optional<Specimen> found = specimen_named(component_and_system(entry.test_name).second, knowledge);
  for (const std::string& name : entry.other_names) {
    const auto within = specimen_within(name, knowledge.language.specimens);
    found = std::max({found, specimen_named(component_and_system(name).second, knowledge),
                      within == Specimen::blood ? std::nullopt : within});
  }
  found = std::max(found, specimen_named(entry.specimen, knowledge));
  return found || entry.panel.empty() ? found : specimen_by_panel(entry, knowledge);
}

// The name with its specimen taken out: "Sodium, urine" and "serum sodium level".
Identity by_stripped_name(std::string_view name, std::optional<Specimen> specimen, const Knowledge& knowledge) {
  const auto tokens = words::tokenize(name);
  Identity identity;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const auto phrase = words::longest_phrase(knowledge.language.specimens, tokens, at);
    const auto found =
        phrase.entries.empty() ? std::nullopt : std::optional{static_cast<Specimen>(phrase.entries[0].id)};
    const bool part_of_name = found == Specimen::blood && tokens[at].text == "blood" && (specimen || at > 0) &&
                              (at == 0 || tokens[at - 1].kind == words::TokenKind::word);
    const std::string& word = tokens[at].text;
    if (found && !part_of_name && specimen.value_or(*found) == *found) {
      specimen = found;
      at = phrase.end - 1;
    } else if (word != "in" && word != "level" && word != "levels" && word != "concentration") {
      identity.name_key += words::name_key(word);
    }
  }
  identity.analytes = named(identity.name_key, specimen, knowledge);
  return identity;
}

Identity by_plain_name(std::string_view name, std::optional<Specimen> specimen, const Knowledge& knowledge) {
  Identity identity;
  identity.name_key = words::name_key(name);
  identity.analytes = named(identity.name_key, specimen, knowledge);
  if (identity.analytes.empty()) identity = by_stripped_name(name, specimen, knowledge);
  return identity;
}

Identity by_name(std::string_view name, std::optional<Specimen> specimen, const Knowledge& knowledge) {
  Identity whole = by_plain_name(name, specimen, knowledge);
  const std::size_t bracket = name.find('(');
  if (!whole.analytes.empty() || bracket == std::string_view::npos) return whole;
  // "Alanine aminotransferase (ALT)" says one thing twice, where "calcium (ionized)" does not.
  Identity outside = by_plain_name(name.substr(0, bracket), specimen, knowledge);
  const Identity inside = by_plain_name(name.substr(bracket), specimen, knowledge);
  std::erase_if(outside.analytes, [&](Id id) { return !contains(inside.analytes, id); });
  return outside;
}

Identity by_any_name(const LabEntry& entry, std::optional<Specimen> specimen, const Knowledge& knowledge) {
  // Gases have analytes of their own for venous blood, and a bare name means arterial.
  if (lower(entry.specimen + entry.panel + std::string{component_and_system(entry.test_name).second}).find("venous") !=
      std::string::npos) {
    Identity venous =
        by_name("venous " + std::string{component_and_system(entry.test_name).first}, specimen, knowledge);
    if (!venous.analytes.empty()) return venous;
  }
  Identity first = by_name(component_and_system(entry.test_name).first, specimen, knowledge);
  for (const std::string& name : entry.other_names) {
    if (!first.analytes.empty()) break;
    if (Identity other = by_name(component_and_system(name).first, specimen, knowledge); !other.analytes.empty())
      return other;
  }
  return first;
}

std::string misspelt_analyte(const std::string& key, std::optional<Specimen> specimen, const Knowledge& knowledge) {
  std::vector<std::string> alike;
  for (const NamedId& entry : knowledge.analyte_names.entries) {
    // A misspelling seldom has both of its ends wrong, and this spares most comparisons.
    if (!key.empty() && !entry.name.empty() && (entry.name.front() == key.front() || entry.name.back() == key.back()) &&
        entry.name.size() + 4 >= key.size() && entry.name.size() <= key.size() + 4)
      alike.push_back(entry.name);
  }
  for (const std::string& close : near_matches(key, alike)) {
    if (const auto ids = named(close, specimen, knowledge); !ids.empty()) return knowledge.analytes[ids[0]].key;
  }
  return "";
}

}  // namespace

bool names_other_specimen(std::string_view heading, const Knowledge& knowledge) {
  return specimen_within(heading, knowledge.language.specimens).value_or(Specimen::blood) != Specimen::blood;
}

std::string closest_analyte(std::string_view name, std::string_view specimen, const Knowledge& knowledge) {
  const auto kind = specimen_named(specimen, knowledge);
  if (std::string key = misspelt_analyte(words::name_key(name), kind, knowledge); !key.empty()) return key;
  // Else the longest run of its words that is a name: "Hgb_baseline", "POC glucose result".
  auto tokens = words::tokenize(name);
  keep_first(tokens, 12);
  for (std::size_t size = tokens.size(); size > 0; --size) {
    for (std::size_t at = 0; at + size <= tokens.size(); ++at) {
      const std::string_view part = name.substr(tokens[at].begin, tokens[at + size - 1].end - tokens[at].begin);
      const auto ids = by_plain_name(part, kind, knowledge).analytes;
      if (!ids.empty() && part.size() > 1) return knowledge.analytes[ids[0]].key;
    }
  }
  return "";
}

Identity identify(const LabEntry& entry, const Knowledge& knowledge) {
  const auto specimen = specimen_of(entry, knowledge);
  Identity identity = by_any_name(entry, specimen, knowledge);
  const Id coded = entry.loinc_code.empty() ? no_id : knowledge.loinc_codes.find(trim(entry.loinc_code));
  if (coded == no_id) {
    if (identity.analytes.empty())
      identity.failure = "unknown test" + (entry.specimen.empty() ? "" : " for specimen " + entry.specimen);
    if (identity.analytes.empty() && specimen && entry.specimen.empty() && !entry.panel.empty())
      identity.failure = fmt::format("no one test of the panel '{}' has this name; give its specimen", entry.panel);
    if (knowledge::has_valid_check_digit(entry.loinc_code))
      identity.remark = fmt::format("read by its name, since LOINC {} is not known", entry.loinc_code);
    return identity;
  }
  const knowledge::Analyte& analyte = knowledge.analytes[coded];
  const auto stated = specimen_within(entry.specimen, knowledge.language.specimen_fields);
  if (stated && *stated != analyte.specimen && analyte.specimen != Specimen::vital)
    return {{},
            "",
            fmt::format("the specimen is {}, but LOINC {} means {}", entry.specimen, entry.loinc_code, analyte.key),
            ""};
  // A code may add the specimen that a bare name leaves out.
  const bool agree = identity.analytes.empty() || contains(identity.analytes, coded) ||
                     contains(by_any_name(entry, analyte.specimen, knowledge).analytes, coded);
  if (agree) return {{coded}, identity.name_key, "", ""};
  return {{},
          "",
          fmt::format("the name means {}, but LOINC {} means {}", knowledge.analytes[identity.analytes[0]].key,
                      entry.loinc_code, analyte.key),
          ""};
}

std::string spelling_hint(const LabEntry& entry, const Identity& identity, const Knowledge& knowledge) {
  const std::string key = misspelt_analyte(identity.name_key, specimen_of(entry, knowledge), knowledge);
  return key.empty() ? "" : fmt::format("; did you mean '{}'?", key);
}

}  // namespace noso::labs
