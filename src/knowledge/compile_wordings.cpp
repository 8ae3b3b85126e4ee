#include <fmt/format.h>

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <cmath>
#include <map>

#include "clinical/strings.h"
#include "knowledge/compilation.h"

namespace noso::knowledge {
namespace {

using words::Normalizer;
using words::Token;
using words::TokenKind;
using words::Word;

constexpr std::size_t most_spellings = 2000;

struct Spelling {
  const WrittenWording* written;
  std::vector<Token> tokens;
};

std::vector<Spelling> spell_all(const Compilation& compilation) {
  std::vector<Spelling> all;
  for (const WrittenWording& written : compilation.wordings) {
    for (const std::string& phrase : spell_out(written.text)) {
      std::vector<Token> tokens = words::tokenize(phrase);
      std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::mark; });
      all.push_back({&written, std::move(tokens)});
    }
  }
  return all;
}

// "On insulin" less its small word would meet any insulin, so such a phrase becomes a word of its own.
void keep_short_phrases_whole(const std::vector<Spelling>& spellings, words::Lexicon& lexicon) {
  const Normalizer normalizer{lexicon};
  std::map<std::string, std::vector<std::string>> phrases;
  for (const Spelling& spelling : spellings) {
    const std::vector<Word> found = normalizer.words(spelling.tokens);
    const bool one_word = !found.empty() && std::ranges::count(found, found[0].text, &Word::text) == std::ssize(found);
    if (!one_word || found[0].last_token - found[0].first_token + 1 == spelling.tokens.size()) continue;
    std::string key;
    for (const Token& token : spelling.tokens) key += (key.empty() ? "" : " ") + token.text;
    phrases[key] = {found[0].text, "P" + key};
  }
  for (auto& [key, meaning] : phrases) {
    lexicon.by_spelling.add(key, next_id(lexicon.meanings));
    lexicon.meanings.push_back(std::move(meaning));
  }
  lexicon.by_spelling.seal();
}

class WordTable {
 public:
  explicit WordTable(Language& language) : language_{&language}, normalizer_{language.lexicon} {}

  std::vector<Id> ids(std::span<const Token> tokens) {
    std::vector<Id> found;
    const std::vector<Word> all = normalizer_.words(tokens);
    for (const Word& word : all) {
      // Within a longer wording, a phrase that was kept whole need not be.
      if (word.text.starts_with('P') && all.size() > 2) continue;
      const auto [entry, is_new] = ids_.try_emplace(word.text, next_id(language_->words));
      if (is_new) {
        language_->words.emplace_back().text = word.text;
        language_->word_ids.add(word.text, entry->second);
      }
      add_once(found, entry->second);
    }
    return found;
  }
  [[nodiscard]] std::string stem(std::string_view word) const { return normalizer_.stem(word); }
  std::vector<Id> ids(std::string_view phrase) { return ids(words::tokenize(phrase)); }

 private:
  Language* language_;
  Normalizer normalizer_;
  boost::unordered_flat_map<std::string, Id> ids_;
};

// "Lactating" is not lactate, nor "winded" wind. A finding's own name keeps all its inflections.
std::string required_start(const std::string& word, const FindingEntry& finding, const WordTable& table) {
  if (finding.is_condition) return word.substr(0, word.size() - (word.ends_with('s') || word.ends_with('y') ? 1 : 0));
  const std::string stem = table.stem(word);
  const bool derived = word.size() > stem.size() + 1 && word != stem + "es";
  return derived && word != finding.name ? word.substr(0, stem.size() + (word[stem.size()] == 'e' ? 2 : 1)) : "";
}

std::vector<Wording> wordings_of(Compilation& compilation, const std::vector<Spelling>& spellings, WordTable& table) {
  std::vector<Wording> wordings;
  boost::unordered_flat_set<std::vector<Id>> seen;
  for (const auto& [written, tokens] : spellings) {
    const std::vector<Id> ids = table.ids(tokens);
    if (ids.empty()) compilation.fault(*written->place, fmt::format("'{}' has no word to match", written->text));
    if (ids.empty() || ids.size() > Wording::most_words) continue;
    Wording wording;
    std::ranges::copy(ids, wording.word_ids.begin());
    wording.size = static_cast<std::uint8_t>(ids.size());
    wording.target = written->target;
    wording.role = written->role;
    wording.in_capitals = tokens.size() == 1 && tokens[0].all_capitals && tokens[0].text.size() <= 4 && ids.size() == 1;
    wording.in_order = written->text.starts_with('=');
    if (tokens.size() == 1 && ids.size() == 1 && written->role == WordingRole::finding) {
      required_start(tokens[0].text, compilation.knowledge.findings[written->target], table)
          .copy(wording.start.data(), wording.start.size() - 1);
    }
    std::vector<Id> identity = ids;
    if (!wording.in_order) std::ranges::sort(identity);
    identity.insert(identity.end(), wording.start.begin(), wording.start.end());
    identity.insert(identity.end(), {wording.target, static_cast<Id>(wording.role), static_cast<Id>(wording.in_order),
                                     static_cast<Id>(wording.in_capitals)});
    if (seen.insert(std::move(identity)).second) wordings.push_back(wording);
  }
  return wordings;
}

void add_relations(Compilation& compilation, WordTable& table) {
  auto& entries = compilation.knowledge.language.words;
  const Node& written = compilation.section("words");
  const auto word_for = [&](const Node& at, const std::string& text) {
    const std::vector<Id> ids = table.ids(text);
    if (ids.size() != 1) compilation.fault(at, fmt::format("'{}' is not one word", text));
    return ids.empty() ? table.ids("unknown").front() : ids.front();
  };
  for (const Node& word : written["decisive"].items) {
    const Id id = word_for(word, word.text);
    entries[id].decisive = true;
  }
  for (const Node& word : written["qualities"].items) {
    const Id id = word_for(word, word.text);
    entries[id].is_quality = true;
  }
  for (const Node& pair : written["opposites"].items) {
    if (pair.items.size() != 2) continue;
    const Id one = word_for(pair, pair.items[0].text);
    const Id other = word_for(pair, pair.items[1].text);
    entries[one].opposites.push_back(other);
    entries[other].opposites.push_back(one);
  }
  for (const Node& general : written["implies"].items) {
    const Id implied = word_for(general, general.key);
    for (const Node& specific : general.as_list()) {
      const Id id = word_for(specific, specific.text);
      if (id != implied) add_once(entries[id].implies, implied);
    }
  }
}

// A match in part must hold half of a wording's rarity, so its two rarest words are enough to find it by.
void index_by_rare_words(std::vector<Wording> wordings, Language& language, std::size_t finding_count) {
  std::vector<std::vector<Id>> targets(language.words.size());
  for (const Wording& wording : wordings) {
    for (const Id word : wording.words()) targets[word].push_back(wording.target);
  }
  for (Id word = 0; word < targets.size(); ++word) {
    sort_unique(targets[word]);
    language.words[word].rarity =
        std::log(static_cast<float>(finding_count + 2) / static_cast<float>(targets[word].size() + 1));
  }
  std::vector<std::vector<Id>> by_word(language.words.size());
  for (Id id = 0; id < wordings.size(); ++id) {
    Wording& wording = wordings[id];
    std::vector<Id> by_rarity{wording.words().begin(), wording.words().end()};
    for (const Id word : by_rarity) wording.rarity += language.words[word].rarity;
    std::ranges::stable_sort(by_rarity, std::greater{}, [&](Id word) { return language.words[word].rarity; });
    keep_first(by_rarity, by_rarity.size() > 2 ? 2 : 1);
    for (const Id word : by_rarity) by_word[word].push_back(id);
  }
  for (Id word = 0; word < by_word.size(); ++word) language.words[word].wordings = Pool{std::move(by_word[word])};
  language.wordings = Pool{std::move(wordings)};
}

}  // namespace

std::vector<std::string> spell_out(std::string_view wording) {
  if (wording.starts_with('=')) wording.remove_prefix(1);
  std::vector<std::string> phrases{""};
  for (const std::string_view word : split(wording, ' ')) {
    std::vector<std::string> longer;
    for (const std::string& start : phrases) {
      for (const std::string_view choice : word == "/" ? std::vector{word} : split(word, '/')) {
        longer.push_back(fmt::format("{}{}{}", start, start.empty() ? "" : " ", choice));
      }
    }
    keep_first(longer, most_spellings);
    phrases = std::move(longer);
  }
  return phrases;
}

void compile_wordings(Compilation& compilation) {
  Language& language = compilation.knowledge.language;
  const std::vector<Spelling> spellings = spell_all(compilation);
  keep_short_phrases_whole(spellings, language.lexicon);
  WordTable table{language};
  std::vector<Wording> wordings = wordings_of(compilation, spellings, table);
  add_relations(compilation, table);
  language.negator = table.ids("no").front();
  for (const Disease& disease : compilation.knowledge.diseases) table.ids(disease.searchable_text());
  language.word_ids.seal();
  index_by_rare_words(std::move(wordings), language, compilation.knowledge.findings.size());
}

}  // namespace noso::knowledge
