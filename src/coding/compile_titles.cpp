#include "clinical/strings.h"
#include "coding/compilation.h"

namespace noso::coding {
namespace {

// Follows a title's little words, which say what each of the others asks of a note.
class TitleParser {
 public:
  TitleParser(std::string text, const CodebookCompilation& compilation)
      : text_{std::move(text)}, tokens_{words::tokenize(text_)}, special_{compilation.book.special} {
    std::size_t token = 0;
    for (const PlacedWord& word : compilation.reader.read(text_, tokens_, 0, tokens_.size())) {
      for (; token <= word.first_token; ++token) pass(token);
      add(word);
    }
  }

  [[nodiscard]] const std::vector<TitleWord>& words() const { return words_; }

 private:
  // As in "without behavioral disturbance, mood disturbance, and anxiety".
  [[nodiscard]] bool is_list_from(std::size_t at) const {
    for (; at + 1 < tokens_.size(); ++at) {
      if (tokens_[at].text == "," && (tokens_[at + 1].text == "and" || tokens_[at + 1].text == "or")) return true;
    }
    return false;
  }

  void pass(std::size_t at) {
    const std::string& text = tokens_[at].text;
    const bool opens_clause = text == "with" || text == "without" || text == "not";
    if (opens_clause && need_ != Need::nothing) need_ = text == "with" ? Need::with : Need::without;
    if (text == "whether") need_ = Need::nothing;
    if (text == "," && !is_list_from(at)) need_ = Need::stated;
    if (opens_clause || text == "," || text == "of" || text == "in") after_unspecified_ = false;
    if (opens_clause || contains(std::array{",", "of", "in", "due", "following"}, text)) choice_ = 0;
    const bool offers_choice = text == "or" || (text == "and" && need_ == Need::stated);
    if (offers_choice && !words_.empty() && last_token_ + 2 >= at) {
      if (words_.back().choice == 0) words_.back().choice = ++choices_;
      choice_ = words_.back().choice;
    }
  }

  void add(const PlacedWord& word) {
    const std::string& text = tokens_[word.first_token].text;
    if (word.word == special_.unspecified) {
      // "Unspecified asthma" is asthma, where "of unspecified eye" asks for no eye.
      after_unspecified_ = word.first_token > 0 && tokens_[word.first_token - 1].text != "and" && need_ == Need::stated;
      words_.push_back({word.word, Need::nothing, choice_});
    } else if (text != "without" && text != "not" && text != "severity" &&
               !std::ranges::binary_search(special_.fillers, word.word)) {
      const bool decisive = std::ranges::binary_search(special_.decisive, word.word);
      words_.push_back(
          {word.word, after_unspecified_ && !decisive ? Need::nothing : need_, decisive ? std::uint8_t{0} : choice_});
      if (contains(special_.closing, word.word)) need_ = Need::stated;
    } else {
      return;
    }
    last_token_ = word.last_token;
  }

  std::string text_;
  std::vector<words::Token> tokens_;
  const SpecialWords& special_;
  std::vector<TitleWord> words_;
  Need need_ = Need::stated;
  bool after_unspecified_ = false;
  std::uint8_t choice_ = 0;
  std::uint8_t choices_ = 0;
  std::size_t last_token_ = 0;
};

}  // namespace

std::string essential_text(std::string_view title) {
  std::string text;
  int depth = 0;
  for (const char c : title) {
    if (c == '(' || c == '[') ++depth;
    if (depth == 0) text += c;
    if (c == ')' || c == ']') depth = std::max(0, depth - 1);
  }
  for (const std::string_view tag : {"not elsewhere classified", "NEC"}) text = replace_all(std::move(text), tag, "");
  return replace_all(replace_all(text, "not otherwise specified", "unspecified"), "NOS", "unspecified");
}

void compile_titles(CodebookCompilation& compilation) {
  Codebook& book = compilation.book;
  const auto parsed = [&](Slice text) {
    return icd::append(book.title_words, TitleParser{essential_text(book.codes.view(text)), compilation}.words());
  };
  for (const icd::Entry& entry : book.codes.entries) book.titles.push_back(parsed(entry.title));
  for (const icd::Extension& extension : book.codes.extensions) {
    book.extension_titles.push_back(parsed(extension.text));
    book.extension_titles.push_back(parsed(extension.synonym));
  }
}

}  // namespace noso::coding
