#include <fmt/format.h>

#include "clinical/strings.h"
#include "coding/compilation.h"

namespace noso::coding {
namespace {

std::vector<Word> words_in(CodebookCompilation& compilation, const Node& list) {
  std::vector<Word> all;
  for (const std::string& text : compilation.texts(list)) icd::append(all, compilation.reader.words_of(text));
  sort_unique(all);
  return all;
}

void seal(std::vector<Rewrite>& table, std::vector<Rewrite> rows) {
  std::ranges::stable_sort(rows, {}, &Rewrite::key);
  table = std::move(rows);
}

void compile_spellings(CodebookCompilation& compilation) {
  WordRules& rules = compilation.book.rules;
  // Twice, since a preferred phrase may itself hold a word that is respelt.
  for (int round = 0; round < 2; ++round) {
    std::vector<Rewrite> rows;
    for (const Node& entry : compilation.section("spellings").items) {
      const Slice meaning = icd::append(rules.pool, compilation.reader.words_of(entry.key));
      for (const std::string& other : compilation.texts(entry))
        rows.push_back({compilation.reader.spelling_key(other), meaning,
                        meaning.end == meaning.begin + 1 ? compilation.reader.spelling_key(entry.key) : 0});
    }
    seal(rules.spellings, std::move(rows));
  }
}

void compile_abbreviations(CodebookCompilation& compilation) {
  WordRules& rules = compilation.book.rules;
  std::vector<Rewrite> rows;
  for (const Node& entry : compilation.section("abbreviations").items) {
    const Slice meaning = icd::append(rules.pool, compilation.reader.words_of(compilation.text(entry)));
    rows.push_back({hash_of(entry.key), meaning});
    // With no vowel it can be no word, however it is typed.
    const std::string small = lower(entry.key);
    if (small.size() > 2 && small.find_first_of("aeiouy") == std::string::npos)
      rows.push_back({hash_of(small), meaning});
  }
  seal(rules.abbreviations, std::move(rows));
}

void compile_implications(CodebookCompilation& compilation) {
  WordRules& rules = compilation.book.rules;
  std::vector<Rewrite> rows;
  for (const Node& entry : compilation.section("implications").items)
    rows.push_back(
        {hash_of(compilation.reader.words_of(entry.key)), icd::append(rules.pool, words_in(compilation, entry))});
  seal(rules.implications, std::move(rows));
}

}  // namespace

void compile_word_rules(CodebookCompilation& compilation) {
  const Node& lists = compilation.section("code_words");
  compilation.check_keys(lists, {},
                         {"ignored", "labels", "fillers", "decisive", "unshared", "closing", "no_condition"});
  Codebook& book = compilation.book;
  for (const std::string& word : compilation.texts(lists["ignored"])) book.rules.ignored.push_back(hash_of(word));
  sort_unique(book.rules.ignored);
  book.rules.labels = words_in(compilation, lists["labels"]);
  compile_spellings(compilation);
  compile_abbreviations(compilation);
  compile_implications(compilation);
  // The words of the titles' own conventions.
  const auto word = [&](std::string_view text) { return hash_of(compilation.reader.words_of(text)); };
  book.special = {words_in(compilation, lists["fillers"]),
                  words_in(compilation, lists["decisive"]),
                  words_in(compilation, lists["unshared"]),
                  words_in(compilation, lists["closing"]),
                  word("right"),
                  word("left"),
                  word("bilateral"),
                  word("unspecified"),
                  word("other"),
                  word("male"),
                  word("female"),
                  word("initial"),
                  word("subsequent"),
                  word("sequela")};
}

}  // namespace noso::coding
