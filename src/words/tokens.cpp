#include "words/tokens.h"

#include <utf8proc.h>

#include <array>
#include <utility>

#include "clinical/memo.h"
#include "clinical/strings.h"

namespace noso::words {
namespace {

enum class Class : std::uint8_t { letter, digit, space, line_break, mark, invisible, spelled_out };

struct Character {
  Class type = Class::mark;
  std::string text;
  std::size_t bytes = 1;
  bool upper = false;
};

Character ascii_character(char c) {
  if (is_letter(c)) return {Class::letter, std::string(1, is_upper(c) ? static_cast<char>(c + 32) : c), 1, is_upper(c)};
  if (is_digit(c)) return {Class::digit, std::string(1, c)};
  if (c == '\n' || c == '\r') return {Class::line_break, "\n"};
  if (c <= ' ' || c == '_') return {Class::space, " "};
  return {Class::mark, std::string(1, c)};
}

Character character_at(std::string_view text, std::size_t at) {
  // A colour code, in text copied from a terminal
  if (text.substr(at, 2) == "\x1b[") {
    const std::size_t end = text.find_first_not_of("0123456789;", at + 2);
    if (end != std::string_view::npos && text[end] == 'm') return {Class::invisible, "", end + 1 - at};
  }
  if (static_cast<unsigned char>(text[at]) < 0x80) return ascii_character(text[at]);
  utf8proc_int32_t code = 0;
  std::array<utf8proc_uint8_t, 4> encoded{};
  const std::string_view next = text.substr(at, encoded.size());
  std::ranges::copy(next, encoded.begin());
  const auto length = utf8proc_iterate(encoded.data(), static_cast<utf8proc_ssize_t>(next.size()), &code);
  if (length <= 0) return {Class::space, " "};
  const auto bytes = static_cast<std::size_t>(length);
  switch (utf8proc_tolower(code)) {
    case U'α': return {Class::spelled_out, "alpha", bytes};
    case U'β': return {Class::spelled_out, "beta", bytes};
    case U'γ': return {Class::spelled_out, "gamma", bytes};
    case U'δ': return {Class::spelled_out, "delta", bytes};
    case U'κ': return {Class::spelled_out, "kappa", bytes};
    case U'λ': return {Class::spelled_out, "lambda", bytes};
    case U'↑': return {Class::spelled_out, "high", bytes};
    case U'↓': return {Class::spelled_out, "low", bytes};
    case U'µ':
    case U'μ': return {Class::letter, "u", bytes};
    case U'’':
    case U'‘': return {Class::mark, "'", bytes};
    case U'−': return {Class::mark, "-", bytes};
    case U'º': return {Class::mark, "°", bytes};
    default: break;
  }
  const auto category = utf8proc_category(code);
  if (category == UTF8PROC_CATEGORY_PD) return {Class::mark, "-", bytes};
  if (category == UTF8PROC_CATEGORY_ZS) return {Class::space, " ", bytes};
  if (category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP) return {Class::line_break, "\n", bytes};
  if (category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_MN) return {Class::invisible, "", bytes};

  std::array<utf8proc_int32_t, 4> parts{};
  int boundary = 0;
  const auto options = static_cast<utf8proc_option_t>(  // NOLINT(clang-analyzer-optin.core.EnumCastOutOfRange): flags
      UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
  const auto count = utf8proc_decompose_char(code, parts.data(), parts.size(), options, &boundary);
  std::string plain;
  for (std::size_t i = 0; std::cmp_less(i, count) && i < parts.size(); ++i) {
    plain += parts.at(i) < 0x80 ? static_cast<char>(parts.at(i)) : '?';
  }
  const std::string original{text.substr(at, bytes)};
  const bool letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
  const bool has_plain_form = !plain.empty() && plain.find('?') == std::string::npos;
  if (letter) return {Class::letter, has_plain_form ? plain : original, bytes, category == UTF8PROC_CATEGORY_LU};
  // A raised or lowered digit belongs to a word (CO₂, mm³), and must never lengthen a number (10⁹).
  if (category == UTF8PROC_CATEGORY_NO && has_plain_form) return {Class::letter, plain, bytes};
  return {Class::mark, has_plain_form && plain.size() == 1 ? plain : original, bytes};
}

bool may_be_british(std::string_view word) {
  const auto is_telling = [](char a, char b) {
    return (b == 'e' && (a == 'a' || a == 'o' || a == 's')) || (a == 'o' && b == 'u') || (a == 's' && b == 'a');
  };
  return std::ranges::adjacent_find(word, is_telling) != word.end();
}

// Applied to notes and to the knowledge alike, so a word that this mangles still meets itself.
std::string us_spelling(std::string word) {
  if (word.size() < 6 || !may_be_british(word)) return word;
  word = replace_all(replace_all(std::move(word), "ae", "e"), "oe", "e");
  if (const auto at = word.find("our", 3); at != std::string::npos) word.erase(at + 1, 1);
  for (const std::string_view ending : {"alised", "isation", "arised", "olysed"}) {
    if (word.ends_with(ending)) word[word.rfind('s')] = 'z';
  }
  return word;
}

Token read_number(std::string_view text, std::size_t begin) {
  std::size_t end = begin;
  const auto separates_digits = [&] {
    return (text[end] == '.' || text[end] == ',') && end + 1 < text.size() && is_digit(text[end + 1]);
  };
  while (end < text.size() && (is_digit(text[end]) || separates_digits())) ++end;
  return {TokenKind::number, std::string{text.substr(begin, end - begin)}, begin, end};
}

// Most words are nothing else, and so are spared the work of `character_at`.
Token read_ascii_letters(std::string_view text, std::size_t begin) {
  std::size_t end = begin;
  while (end < text.size() && (is_letter(text[end]) || is_digit(text[end]))) ++end;
  const std::string_view letters = text.substr(begin, end - begin);
  return {TokenKind::word, lower(letters), begin, end, is_upper(text[begin]), std::ranges::none_of(letters, is_lower)};
}

// Neither an escape nor an apostrophe, nor part of a longer character.
bool surely_ends_word(char c) { return c >= ' ' && c <= '~' && c != '\'' && !is_letter(c) && !is_digit(c); }

Token read_word(std::string_view text, std::size_t begin) {
  Token word = read_ascii_letters(text, begin);
  if (word.end == text.size() || surely_ends_word(text[word.end])) {
    word.text = us_spelling(std::move(word.text));
    return word;
  }
  while (word.end < text.size()) {
    const Character next = character_at(text, word.end);
    if (next.type != Class::letter && next.type != Class::digit && next.type != Class::invisible) break;
    if (word.text.empty()) word.capitalized = next.upper;
    if (next.type == Class::letter && !next.upper) word.all_capitals = false;
    word.text += next.text;
    word.end += next.bytes;
  }
  if (word.end < text.size()) {
    const Character apostrophe = character_at(text, word.end);
    const std::size_t after = word.end + apostrophe.bytes;
    const std::string ending = apostrophe.text == "'" ? lower(text.substr(after, 2)) : "";
    const bool one_letter = ending.size() == 1 || (ending.size() == 2 && !is_letter(ending[1]));
    if (one_letter && ending[0] == 's') word.end = after + 1;
    if (one_letter && ending[0] == 't' && word.text.ends_with('n')) {
      word.text = word.text == "can" || word.text == "couldn" ? "cannot" : "not";
      word.end = after + 1;
    }
  }
  word.text = us_spelling(std::move(word.text));
  return word;
}

}  // namespace

std::vector<Token> tokenize(std::string_view text) {
  std::vector<Token> tokens;
  tokens.reserve((text.size() / 5) + 1);
  for (std::size_t at = 0; at < text.size();) {
    if (text[at] == ' ' || text[at] == '_') {
      ++at;
      continue;
    }
    if (is_letter(text[at])) {
      at = tokens.emplace_back(read_word(text, at)).end;
      continue;
    }
    const Character next = character_at(text, at);
    const bool leading_point = text[at] == '.' && at + 1 < text.size() && is_digit(text[at + 1]) &&
                               (at == 0 || is_space(text[at - 1]) || (text[at - 1] >= ':' && text[at - 1] <= '>'));
    if (next.type == Class::space || next.type == Class::invisible || text.substr(at, 2) == "\r\n") {
      at += next.bytes;
      continue;
    }
    if (next.type == Class::digit || leading_point) {
      tokens.push_back(read_number(text, at));
    } else if (next.type == Class::letter) {
      tokens.push_back(read_word(text, at));
    } else {
      const TokenKind other = next.type == Class::line_break ? TokenKind::line_break : TokenKind::mark;
      tokens.push_back({next.type == Class::spelled_out ? TokenKind::word : other, next.text, at, at + next.bytes});
    }
    at = tokens.back().end;
  }
  return tokens;
}

std::string name_key(std::string_view name) {
  constexpr std::size_t most_kept = 2000;
  static thread_local Memo<std::string> keys{most_kept};
  return keys.of(name, [](std::string_view text) {
    std::string key;
    for (const Token& token : tokenize(text)) {
      if (token.kind == TokenKind::word || token.kind == TokenKind::number || token.text == "%") key += token.text;
    }
    return key;
  });
}

}  // namespace noso::words
