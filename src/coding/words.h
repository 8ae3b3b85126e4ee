#pragma once

#include "icd/code_set.h"
#include "words/lexicon.h"

namespace noso::coding {

using icd::Slice;

// The hash of a stem, so that tables of words are plain data.
using Word = std::uint64_t;
Word hash_of(std::string_view text, Word before = 0);
Word hash_of(std::span<const Word> words);

struct Rewrite {
  Word key = 0;
  Slice words;
  Word form = 0;  // Of a lone preferred spelling
};

// How the words of titles, terms and notes are brought to one spelling. Each list is sorted.
struct WordRules {
  std::vector<Word> pool;
  std::vector<Word> ignored;
  std::vector<Word> labels;  // "Stage" and its number become one word
  std::vector<Rewrite> abbreviations;
  std::vector<Rewrite> spellings;
  std::vector<Rewrite> implications;

  // Null if the table has no such key.
  [[nodiscard]] static const Rewrite* find(const std::vector<Rewrite>& table, Word key);
};
BOOST_DESCRIBE_STRUCT(WordRules, (), (pool, ignored, labels, abbreviations, spellings, implications))

struct PlacedWord {
  Word word = 0;
  Word form = 0;  // The singular as written, which a term of one word must match; 0 within an expansion
  std::size_t first_token = 0;
  std::size_t last_token = 0;
  bool is_number = false;
};

// Holds a stemmer: use one for each thread.
class WordReader {
 public:
  explicit WordReader(const WordRules& rules) : rules_{&rules} {}

  // The content words of tokens `begin` to `end` of `source`.
  [[nodiscard]] std::vector<PlacedWord> read(std::string_view source, std::span<const words::Token> tokens,
                                             std::size_t begin, std::size_t end) const;
  [[nodiscard]] std::vector<PlacedWord> read(std::string_view text) const;
  [[nodiscard]] std::vector<Word> words_of(std::string_view text) const;
  [[nodiscard]] Word spelling_key(std::string_view text) const;
  // The words that `words` imply, each placed where its cause is.
  [[nodiscard]] std::vector<PlacedWord> implied_by(std::span<const PlacedWord> words) const;

 private:
  [[nodiscard]] PlacedWord plain_word(std::span<const words::Token> tokens, std::size_t at) const;
  [[nodiscard]] const Rewrite* abbreviation(std::string_view source, std::span<const words::Token> tokens,
                                            std::size_t& last) const;
  [[nodiscard]] std::vector<PlacedWord> respelt(std::span<const PlacedWord> words) const;
  void join_labels(std::vector<PlacedWord>& words) const;

  const WordRules* rules_;
  words::Lexicon no_lexicon_;
  words::Normalizer stemmer_{no_lexicon_};
};

}  // namespace noso::coding
