#include "coding/words.h"

#include <map>

#include "clinical/strings.h"

namespace noso::coding {
namespace {

using words::Token;
using words::TokenKind;

constexpr std::size_t longest_phrase = 5;

bool is_attached(std::span<const Token> tokens, std::size_t at) {
  return at < tokens.size() && tokens[at - 1].end == tokens[at].begin;
}

// Of a singular and its plural alike.
Word form_of(std::string_view word) {
  constexpr auto endings = std::to_array<std::pair<std::string_view, std::string_view>>({{"sses", "ss"},
                                                                                         {"ss", "ss"},
                                                                                         {"ses", "s"},
                                                                                         {"sis", "s"},
                                                                                         {"se", "s"},
                                                                                         {"us", "us"},
                                                                                         {"ies", "y"},
                                                                                         {"xes", "x"},
                                                                                         {"shes", "sh"},
                                                                                         {"tches", "tch"},
                                                                                         {"s", ""}});
  for (const auto& [plural, singular] : endings) {
    if (word.size() > 3 && word.ends_with(plural))
      return hash_of(singular, hash_of(word.substr(0, word.size() - plural.size())));
  }
  return hash_of(word);
}

// As a figure; 0 for any other word.
Word small_number(Word word) {
  static const std::map<Word, Word> numbers = [] {
    std::map<Word, Word> all;
    for (const char* text : {"0", "1", "2", "3", "4", "5", "6", "3a", "3b"}) all[hash_of(text)] = hash_of(text);
    for (const auto& [ordinal, figure] : {std::pair{"first", "1"}, {"second", "2"}, {"third", "3"}, {"fourth", "4"}})
      all[hash_of(ordinal)] = hash_of(figure);
    return all;
  }();
  const auto found = numbers.find(word);
  return found == numbers.end() ? 0 : found->second;
}

// The longest run of words from `at` that the table has.
std::pair<const Rewrite*, std::size_t> longest_in(const std::vector<Rewrite>& table, std::span<const PlacedWord> words,
                                                  std::size_t at, Word PlacedWord::* part) {
  std::pair<const Rewrite*, std::size_t> longest{nullptr, 1};
  std::array<Word, longest_phrase> run{};
  for (std::size_t size = 1; size <= longest_phrase && at + size <= words.size(); ++size) {
    if (size > 1 && words[at + size - 1].first_token > words[at + size - 2].last_token + 3) break;
    run.at(size - 1) = words[at + size - 1].*part;
    if (const Rewrite* found = WordRules::find(table, hash_of(std::span{run}.first(size)))) longest = {found, size};
  }
  return longest;
}

}  // namespace

// FNV-1a
Word hash_of(std::string_view text, Word before) {
  Word hash = before == 0 ? 0xcbf29ce484222325ULL : before;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3ULL;
  return hash;
}

Word hash_of(std::span<const Word> words) {
  Word hash = 0;
  for (const Word word : words) hash = ((hash ^ (hash >> 29U)) * 0x9e3779b97f4a7c15ULL) + word;
  return hash;
}

const Rewrite* WordRules::find(const std::vector<Rewrite>& table, Word key) {
  const auto found = std::ranges::lower_bound(table, key, {}, &Rewrite::key);
  return found != table.end() && found->key == key ? &*found : nullptr;
}

// "Non-pressure" and "3a" are each one word.
PlacedWord WordReader::plain_word(std::span<const Token> tokens, std::size_t at) const {
  std::string text = tokens[at].text;
  std::size_t last = at;
  const auto is_word = [&](std::size_t i) { return i < tokens.size() && tokens[i].kind == TokenKind::word; };
  if (text == "non") {
    const std::size_t next = at + (at + 1 < tokens.size() && tokens[at + 1].text == "-" ? 2 : 1);
    if (is_word(next)) last = next;
  } else if (tokens[at].kind == TokenKind::number && is_word(at + 1) && is_attached(tokens, at + 1)) {
    last = at + 1;
  }
  if (last > at) text += tokens[last].text;
  // The A of "hepatitis A" and the I of "type I" are not an article and a pronoun.
  const bool is_label = text.size() == 1 && tokens[at].all_capitals && at > 0 && is_word(at - 1);
  if (is_label && text == "i") text = "1";
  if (!is_label && std::ranges::binary_search(rules_->ignored, hash_of(text))) return {0, 0, at, last};
  return {hash_of(stemmer_.stem(text)), form_of(text), at, last, tokens[at].kind == TokenKind::number};
}

// Moves `last` from the abbreviation's first token to its last.
const Rewrite* WordReader::abbreviation(std::string_view source, std::span<const Token> tokens,
                                        std::size_t& last) const {
  const std::size_t at = last;
  const Rewrite* longest = nullptr;
  for (std::size_t end = at; end < std::min(tokens.size(), at + 4); ++end) {
    const std::string_view written = source.substr(tokens[at].begin, tokens[end].end - tokens[at].begin);
    const Rewrite* found = WordRules::find(rules_->abbreviations, hash_of(written));
    if (found == nullptr && written.size() > 3 && written.ends_with('s'))
      found = WordRules::find(rules_->abbreviations, hash_of(written.substr(0, written.size() - 1)));
    if (found == nullptr) continue;
    // The L of "mg/L" is no side.
    if (written.size() == 1 && ((at > 0 && is_attached(tokens, at) && tokens[at - 1].text != "(") ||
                                (at > 0 && tokens[at - 1].kind == TokenKind::number) || is_attached(tokens, at + 1)))
      continue;
    longest = found;
    last = end;
  }
  return longest;
}

std::vector<PlacedWord> WordReader::respelt(std::span<const PlacedWord> words) const {
  std::vector<PlacedWord> all;
  for (std::size_t at = 0; at < words.size();) {
    const auto [rewrite, size] = words[at].form == 0 ? std::pair<const Rewrite*, std::size_t>{nullptr, 1}
                                                     : longest_in(rules_->spellings, words, at, &PlacedWord::form);
    if (rewrite == nullptr) {
      all.push_back(words[at]);
    } else {
      for (const Word word : rewrite->words.of(rules_->pool))
        all.push_back({word, rewrite->form, words[at].first_token, words[at + size - 1].last_token});
    }
    at += size;
  }
  return all;
}

void WordReader::join_labels(std::vector<PlacedWord>& words) const {
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (!std::ranges::binary_search(rules_->labels, words[at].word)) continue;
    const auto is_number_at = [&](std::size_t i) {
      return i < words.size() && small_number(words[i].word) != 0 &&
             words[std::max(i, at)].first_token <= words[std::min(i, at)].last_token + 2;
    };
    const std::size_t number = is_number_at(at + 1) ? at + 1 : at - 1;
    if (!is_number_at(number)) continue;
    const std::size_t first = std::min(at, number);
    words[first] = {hash_of(std::array{words[at].word, small_number(words[number].word)}), 0, words[first].first_token,
                    words[first + 1].last_token};
    words.erase(words.begin() + static_cast<std::ptrdiff_t>(first) + 1);
    at = first;
  }
}

std::vector<PlacedWord> WordReader::read(std::string_view source, std::span<const Token> tokens, std::size_t begin,
                                         std::size_t end) const {
  std::vector<PlacedWord> words;
  tokens = tokens.first(end);
  for (std::size_t at = begin; at < end; ++at) {
    if (tokens[at].kind != TokenKind::word && tokens[at].kind != TokenKind::number) continue;
    const std::size_t first = at;
    if (const Rewrite* meaning = abbreviation(source, tokens, at)) {
      for (const Word word : meaning->words.of(rules_->pool)) words.push_back({word, 0, first, at});
      continue;
    }
    const PlacedWord word = plain_word(tokens, at);
    at = word.last_token;
    if (word.word != 0) words.push_back(word);
  }
  words = respelt(words);
  join_labels(words);
  return words;
}

std::vector<PlacedWord> WordReader::read(std::string_view text) const {
  const std::vector<Token> tokens = words::tokenize(text);
  return read(text, tokens, 0, tokens.size());
}

std::vector<Word> WordReader::words_of(std::string_view text) const {
  std::vector<Word> all;
  for (const PlacedWord& word : read(text)) all.push_back(word.word);
  return all;
}

Word WordReader::spelling_key(std::string_view text) const {
  const WordRules plain{.ignored = rules_->ignored};
  std::vector<Word> forms;
  for (const PlacedWord& word : WordReader{plain}.read(text)) forms.push_back(word.form);
  return hash_of(forms);
}

std::vector<PlacedWord> WordReader::implied_by(std::span<const PlacedWord> words) const {
  std::vector<PlacedWord> all;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto [rewrite, size] = longest_in(rules_->implications, words, at, &PlacedWord::word);
    if (rewrite == nullptr) continue;
    for (const Word word : rewrite->words.of(rules_->pool))
      all.push_back({word, 0, words[at].first_token, words[at + size - 1].last_token});
  }
  return all;
}

}  // namespace noso::coding
