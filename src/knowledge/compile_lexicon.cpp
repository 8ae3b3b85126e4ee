#include <fmt/format.h>

#include "clinical/strings.h"
#include "knowledge/compilation.h"

namespace noso::knowledge {
namespace {

using words::Lexicon;
using words::Normalizer;

Id add_meaning(Lexicon& lexicon, std::vector<std::string> meaning) {
  lexicon.meanings.push_back(std::move(meaning));
  return next_id(lexicon.meanings) - 1;
}

// A lone word is entered by its stem, unless "=" asks for that spelling alone.
void enter(Lexicon& lexicon, const Normalizer& normalizer, std::string_view written, Id meaning) {
  const bool exact = written.starts_with('=');
  const std::string key = words::phrase_key(written.substr(exact ? 1 : 0));
  if (exact || key.find(' ') != std::string::npos) {
    lexicon.by_spelling.add(key, meaning);
  } else {
    lexicon.by_stem.add(normalizer.stem(key), meaning);
  }
}

void report_clashes(Compilation& compilation, const NameIndex& index) {
  for (std::size_t i = 1; i < index.entries.size(); ++i) {
    if (index.entries[i].name != index.entries[i - 1].name) continue;
    compilation.fault(compilation.section("words"), fmt::format("'{}' has two meanings", index.entries[i].name));
  }
}

void compile_words(Compilation& compilation) {
  const Node& written = compilation.section("words");
  compilation.check_keys(
      written, {},
      {"same", "distinct", "expands", "ignored", "implies", "opposites", "decisive", "qualities", "narrative"});
  Lexicon& lexicon = compilation.knowledge.language.lexicon;
  const Normalizer normalizer{lexicon};
  const Id nothing = add_meaning(lexicon, {});
  for (const std::string& word : compilation.texts(written["ignored"])) enter(lexicon, normalizer, "=" + word, nothing);
  // Capitals keep these apart from every stem.
  for (const std::string& word : compilation.texts(written["distinct"])) {
    enter(lexicon, normalizer, "=" + word, add_meaning(lexicon, {"W" + word}));
  }
  for (const Node& group : written["same"].items) {
    const std::vector<std::string> members = compilation.texts(group);
    if (members.empty()) continue;
    const Id meaning = add_meaning(lexicon, {"W" + members.front()});
    for (const std::string& member : members) enter(lexicon, normalizer, member, meaning);
  }
  lexicon.by_spelling.seal();
  lexicon.by_stem.seal();

  Lexicon expanded = lexicon;
  for (const Node& entry : written["expands"].items) {
    std::vector<std::string> meaning;
    for (words::Word& word : normalizer.words(words::tokenize(entry.key))) meaning.push_back(std::move(word.text));
    const Id id = add_meaning(expanded, std::move(meaning));
    for (const std::string& phrase : compilation.texts(entry)) enter(expanded, normalizer, phrase, id);
  }
  lexicon = std::move(expanded);
  lexicon.by_spelling.seal();
  lexicon.by_stem.seal();
  report_clashes(compilation, lexicon.by_spelling);
  report_clashes(compilation, lexicon.by_stem);
}

template <class Enum>
NameIndex phrases_by_kind(Compilation& compilation, std::string_view section) {
  NameIndex index;
  for (const Node& entry : compilation.section(section).items) {
    const auto kind = enum_named<Enum>(entry.key);
    if (!kind) {
      compilation.fault(entry, fmt::format("'{}' is not one of {}", entry.key, join(enum_names<Enum>())));
      continue;
    }
    for (const std::string& written : compilation.texts(entry)) {
      for (const std::string& phrase : spell_out(written)) index.add(words::phrase_key(phrase), static_cast<Id>(*kind));
    }
  }
  index.seal();
  return index;
}

NameIndex phrases_by_value(Compilation& compilation, std::string_view section) {
  NameIndex index;
  for (const Node& entry : compilation.section(section).items) {
    const auto value = to_number(entry.key);
    if (!value || *value < 0 || *value > 1e9) {
      compilation.fault(entry, fmt::format("'{}' is not a count", entry.key));
      continue;
    }
    for (const std::string& phrase : compilation.texts(entry))
      index.add(words::phrase_key(phrase), static_cast<Id>(*value));
  }
  index.seal();
  return index;
}

}  // namespace

void compile_lexicon(Compilation& compilation) {
  compile_words(compilation);
  Language& language = compilation.knowledge.language;
  language.cues = phrases_by_kind<Cue>(compilation, "cues");
  language.headings = phrases_by_kind<Section>(compilation, "headings");
  language.specimens = phrases_by_kind<Specimen>(compilation, "specimens");
  language.specimen_fields = phrases_by_kind<Specimen>(compilation, "specimen_fields");
  for (const NamedId& name : language.specimens.entries) language.specimen_fields.add(name.name, name.id);
  language.specimen_fields.seal();
  language.numbers = phrases_by_value(compilation, "numbers");
  language.periods = phrases_by_value(compilation, "periods");
}

}  // namespace noso::knowledge
