#include "text/marked_text.h"

namespace noso::text {
namespace {

void mark_cues(MarkedText& text, const knowledge::Language& language) {
  text.marks.resize(text.tokens.size());
  for (std::size_t at = 0; at < text.tokens.size();) {
    const words::PhraseMatch phrase = words::longest_phrase(language.cues, text.tokens, at);
    for (const NamedId& cue : phrase.entries) text.marks[at].cues |= std::uint64_t{1} << cue.id;
    text.marks[at].cue_end = std::max(phrase.end, at + 1);
    at = text.marks[at].cue_end;
  }
}

// A long line that stops short of any full stop, and goes on in lower case, was only wrapped.
void unwrap_lines(std::vector<Token>& tokens) {
  constexpr std::size_t shortest_wrapped_line = 45;
  std::vector<Token> kept;
  kept.reserve(tokens.size());
  std::size_t line_start = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].kind == TokenKind::line_break) {
      const bool is_long = tokens[at].begin - line_start >= shortest_wrapped_line;
      line_start = tokens[at].end;
      const bool has_next = at + 1 < tokens.size() && !kept.empty() && tokens[at + 1].kind != TokenKind::line_break;
      if (is_long && has_next &&
          (kept.back().text == "," || (!tokens[at + 1].capitalized && tokens[at + 1].kind != TokenKind::mark)))
        continue;
    }
    kept.push_back(std::move(tokens[at]));
  }
  tokens = std::move(kept);
}

// Spells out "-ve", "+ve" and "(-)", and drops the bars between the columns of a table's row.
void respell_marks(std::vector<Token>& tokens) {
  std::vector<Token> kept;
  kept.reserve(tokens.size());
  const auto is = [&](std::size_t at, std::string_view text) { return at < tokens.size() && tokens[at].text == text; };
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    Token token = tokens[at];
    const bool in_brackets = is(at, "(") && (is(at + 1, "-") || is(at + 1, "+")) && is(at + 2, ")");
    if (in_brackets || ((is(at, "-") || is(at, "+")) && is(at + 1, "ve"))) {
      const bool negative = is(in_brackets ? at + 1 : at, "-");
      at += in_brackets ? 2 : 1;
      token = {TokenKind::word, negative ? "negative" : "positive", token.begin, tokens[at].end};
    }
    // "98% RA" is on room air.
    if (is(at, "ra") && is(at - 1, "%")) token = {TokenKind::word, "air", token.begin, token.end};
    const bool beside_value = at + 1 < tokens.size() && at > 0 &&
                              (tokens[at + 1].kind != TokenKind::word || tokens[at - 1].kind != TokenKind::word ||
                               tokens[at - 1].text.size() == 1);
    if (token.text != "|" || !beside_value) kept.push_back(std::move(token));
  }
  tokens = std::move(kept);
}

// On a line that has both, as "+fever -chills" has, a sign before a word affirms or denies it. A bullet does neither.
void respell_signs(std::vector<Token>& tokens) {
  std::vector<std::size_t> signs;
  for (std::size_t at = 0; at <= tokens.size(); ++at) {
    if (at == tokens.size() || tokens[at].kind == TokenKind::line_break) {
      const auto is_plus = [&](std::size_t sign) { return tokens[sign].text == "+"; };
      if (!std::ranges::any_of(signs, is_plus) || std::ranges::all_of(signs, is_plus)) signs.clear();
      for (const std::size_t sign : signs)
        tokens[sign] = {TokenKind::word, is_plus(sign) ? "reports" : "no", tokens[sign].begin, tokens[sign].end};
      signs.clear();
    } else if (tokens[at].kind == TokenKind::mark && at + 1 < tokens.size()) {
      const bool starts_line = at == 0 || tokens[at - 1].kind == TokenKind::line_break;
      const bool leads_word = tokens[at + 1].kind == TokenKind::word && tokens[at + 1].begin == tokens[at].end &&
                              (starts_line || tokens[at - 1].end < tokens[at].begin);
      if (leads_word && (tokens[at].text == "+" || (tokens[at].text == "-" && !starts_line))) signs.push_back(at);
    }
  }
}

bool ends_sentence(const MarkedText& text, std::size_t at) {
  if (text.is(at, TokenKind::line_break) || text.is(at, ";") || text.is(at, "!")) return true;
  const bool word_follows = text.is(at + 1, TokenKind::word);
  if (text.is(at, "?")) return !text.is_any(at + 1, {Cue::answers_no, Cue::answers_yes}) && !text.is_attached(at + 1);
  if (!text.is(at, ".")) return false;
  const bool abbreviated = at > 0 && (text.is(at - 1, Cue::abbreviation) || text.tokens[at - 1].text.size() == 1) &&
                           text.is(at - 1, TokenKind::word);
  return !abbreviated || !word_follows || text.tokens[at + 1].capitalized;
}

// "He has" and "Presents with". "Now in remission" may still be of a relative.
bool returns_to_patient(const MarkedText& text, std::size_t start) {
  return text.is(start, Cue::patient) || text.is(start + 1, Cue::patient) ||
         (text.is(start, Cue::present) &&
          (text.is(start + 1, "with") || text.is(start + 1, "of") || text.is(start + 1, "/")) &&
          !text.is(start, "now"));
}

class Sections {
 public:
  explicit Sections(Section of_passage) : of_passage_{of_passage}, block_{of_passage}, current_{of_passage} {}

  void assign(MarkedText& text, Sentence& sentence, const knowledge::Language& language) {
    if (sentence.after_blank_line && !block_is_empty_) block_ = of_passage_;
    if (sentence.starts_line) current_ = block_;
    block_is_empty_ = false;
    const words::PhraseMatch heading = words::longest_phrase(language.headings, text.tokens, sentence.begin);
    std::size_t body = heading.end;
    while (body < sentence.end && text.is(body, TokenKind::mark)) ++body;
    const bool alone = body >= sentence.end && sentence.starts_line && text.is(sentence.end, TokenKind::line_break);
    if (!heading.entries.empty() && (alone || text.between(heading.end, body).find(':') != std::string_view::npos)) {
      current_ = static_cast<Section>(heading.entries.front().id);
      if (sentence.starts_line) block_ = alone ? current_ : of_passage_;
      block_is_empty_ = alone;
      sentence.begin = std::min(body, sentence.end);
    } else if (current_ != block_ && current_ != Section::denied && current_ != Section::past &&
               returns_to_patient(text, sentence.begin)) {
      // A note in one paragraph has no line end to close "Allergies: none."
      current_ = block_;
    }
    sentence.section = current_;
  }

 private:
  Section of_passage_;
  Section block_;  // Under a heading that had a line to itself
  Section current_;
  bool block_is_empty_ = false;
};

}  // namespace

MarkedText mark_up(const Passage& passage, const knowledge::Language& language) {
  MarkedText text{passage.text, words::tokenize(passage.text), {}, {}};
  unwrap_lines(text.tokens);
  respell_marks(text.tokens);
  respell_signs(text.tokens);
  mark_cues(text, language);
  Sections sections{passage.section};
  int line_breaks = 1;
  for (std::size_t at = 0; at < text.tokens.size();) {
    const bool leads = text.is(at, "<") || text.is(at, ">") || (text.is(at, "?") && text.is_attached(at + 1));
    if (text.is(at, TokenKind::line_break) || (text.is(at, TokenKind::mark) && !leads)) {
      line_breaks += text.is(at++, TokenKind::line_break) ? 1 : 0;
      continue;
    }
    Sentence sentence{at, at + 1, passage.section, line_breaks > 0, line_breaks > 1};
    while (sentence.end < text.tokens.size() && !ends_sentence(text, sentence.end)) ++sentence.end;
    sections.assign(text, sentence, language);
    if (sentence.begin < sentence.end) text.sentences.push_back(sentence);
    at = sentence.end;
    line_breaks = 0;
  }
  return text;
}

}  // namespace noso::text
