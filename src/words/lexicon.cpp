#include "words/lexicon.h"

#include <libstemmer.h>

#include <new>

#include "clinical/memo.h"

namespace noso::words {
namespace {

constexpr std::size_t most_stems_kept = 20000;

// The A of "hepatitis A" and the I of "type I" are not an article and a pronoun.
bool is_label_letter(std::span<const Token> tokens, std::size_t at) {
  return at > 0 && tokens[at].text.size() == 1 && tokens[at].all_capitals && tokens[at - 1].kind == TokenKind::word;
}

}  // namespace

Normalizer::Normalizer(const Lexicon& lexicon)
    : lexicon_{&lexicon}, stemmer_{sb_stemmer_new("english", "UTF_8"), sb_stemmer_delete} {
  if (!stemmer_) throw std::bad_alloc{};
}

std::string Normalizer::stem(std::string_view word) const {
  // The stemmer would make thyroiditis the thyroid.
  if (word.size() <= 3 || word.ends_with("itis") || word.ends_with("ism")) return std::string{word};
  static thread_local Memo<std::string> stems{most_stems_kept};
  return stems.of(word, [&](std::string_view) {
    const std::vector<sb_symbol> symbols(word.begin(), word.end());
    const sb_symbol* const stemmed = sb_stemmer_stem(stemmer_.get(), symbols.data(), static_cast<int>(symbols.size()));
    if (stemmed == nullptr) throw std::bad_alloc{};
    const std::span result{stemmed, static_cast<std::size_t>(sb_stemmer_length(stemmer_.get()))};
    return std::string{result.begin(), result.end()};
  });
}

std::vector<Word> Normalizer::words(std::span<const Token> tokens) const {
  std::vector<Word> found;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.kind != TokenKind::word && token.kind != TokenKind::number) continue;
    const std::size_t first = at;
    Id meaning = no_id;
    std::string stemmed;
    const PhraseMatch phrase = longest_phrase(lexicon_->by_spelling, tokens, at);
    if (!phrase.entries.empty() && (phrase.end > at + 1 || !is_label_letter(tokens, at))) {
      meaning = phrase.entries.front().id;
      at = phrase.end - 1;
    } else {
      stemmed = stem(token.text);
      meaning = lexicon_->by_stem.find(stemmed);
    }
    if (meaning == no_id) {
      found.push_back({std::move(stemmed), first, at});
      continue;
    }
    for (const std::string& word : lexicon_->meanings[meaning]) found.push_back({word, first, at});
  }
  return found;
}

std::string phrase_key(std::string_view phrase) {
  std::string key;
  for (const Token& token : tokenize(phrase)) {
    if (token.text != "-") key += (key.empty() ? "" : " ") + token.text;
  }
  return key;
}

PhraseMatch longest_phrase(const NameIndex& phrases, std::span<const Token> tokens, std::size_t start) {
  PhraseMatch longest;
  std::string key;
  for (std::size_t at = start; at < tokens.size(); ++at) {
    if (at > start && tokens[at].text == "-") continue;
    key += tokens[at].text;
    if (const auto entries = phrases.find_all(key); !entries.empty()) longest = {entries, at + 1};
    key += ' ';
    if (!phrases.has_prefix(key)) break;
  }
  return longest;
}

}  // namespace noso::words
