#pragma once

#include <memory>

#include "words/name_index.h"
#include "words/tokens.h"

struct sb_stemmer;

namespace noso::words {

// Rewrites words and phrases into the few that wordings are compared by.
struct Lexicon {
  NameIndex by_spelling;  // Token texts joined by spaces, into `meanings`
  NameIndex by_stem;
  std::vector<std::vector<std::string>> meanings;  // Empty for a word that is ignored
};
BOOST_DESCRIBE_STRUCT(Lexicon, (), (by_spelling, by_stem, meanings))

struct Word {
  std::string text;
  std::size_t first_token = 0;
  std::size_t last_token = 0;
};

// Holds a stemmer, which has state: use one for each thread.
class Normalizer {
 public:
  explicit Normalizer(const Lexicon& lexicon);

  [[nodiscard]] std::string stem(std::string_view word) const;
  // The content words, in order. One token may give several, and several tokens one.
  [[nodiscard]] std::vector<Word> words(std::span<const Token> tokens) const;

 private:
  const Lexicon* lexicon_;
  std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> stemmer_;
};

// The texts of a phrase's tokens joined by spaces, without hyphens.
std::string phrase_key(std::string_view phrase);

struct PhraseMatch {
  std::span<const NamedId> entries;
  std::size_t end = 0;  // One past its last token
};
// The longest phrase of an index of phrase keys that starts at `start`; no entries if there is none.
PhraseMatch longest_phrase(const NameIndex& phrases, std::span<const Token> tokens, std::size_t start);

}  // namespace noso::words
