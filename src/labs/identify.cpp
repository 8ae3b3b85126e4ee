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
  std::vector<Id> matching;
  std::vector<Id> all;
  std::vector<Specimen> specimens;
  for (const NamedId& entry : knowledge.analyte_names.find_all(key)) {
    const Specimen its = knowledge.analytes[entry.id].specimen;
    if (its == specimen.value_or(Specimen::blood) || (!specimen && its == Specimen::vital))
      matching.push_back(entry.id);
    all.push_back(entry.id);
    add_once(specimens, its);
  }
  return matching.empty() && !specimen && specimens.size() == 1 ? all : matching;
}

std::optional<Specimen> specimen_named(std::string_view text, const Knowledge& knowledge) {
  if (trim(text).empty()) return std::nullopt;
  if (const auto specimen = enum_named<Specimen>(text)) return specimen;
  const Id id = knowledge.language.specimens.find(words::phrase_key(text));
  return id == no_id ? Specimen::other : static_cast<Specimen>(id);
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
  return identity.analytes.empty() ? by_stripped_name(name, specimen, knowledge) : identity;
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

std::string suggestion(const std::string& key, const Knowledge& knowledge) {
  const auto close = near_matches(key, knowledge.analyte_names.names(), 1);
  if (close.empty()) return "";
  return fmt::format("; did you mean '{}'?", knowledge.analytes[knowledge.analyte_names.find(close[0])].key);
}

}  // namespace

Identity identify(const LabEntry& entry, const Knowledge& knowledge) {
  Identity identity = by_name(entry.test_name, specimen_named(entry.specimen, knowledge), knowledge);
  const Id coded = knowledge.loinc_codes.find(trim(entry.loinc_code));
  if (coded == no_id) {
    if (identity.analytes.empty()) {
      identity.failure =
          fmt::format("unknown test{}{}", entry.specimen.empty() ? "" : " for specimen " + entry.specimen,
                      suggestion(identity.name_key, knowledge));
    }
    return identity;
  }
  // A code may add the specimen that a bare name leaves out.
  const bool agree = identity.analytes.empty() || contains(identity.analytes, coded) ||
                     contains(by_name(entry.test_name, knowledge.analytes[coded].specimen, knowledge).analytes, coded);
  if (agree) return {{coded}, identity.name_key, ""};
  return {{},
          "",
          fmt::format("the name means {}, but LOINC {} means {}", knowledge.analytes[identity.analytes[0]].key,
                      entry.loinc_code, knowledge.analytes[coded].key)};
}

}  // namespace noso::labs
