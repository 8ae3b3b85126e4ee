#include "labs/written_value.h"

#include "clinical/strings.h"

namespace noso::labs {
namespace {

using knowledge::Cue;
using Respelling = std::pair<std::string_view, std::string_view>;

constexpr auto respellings = std::to_array<Respelling>({{"≤", "<="},
                                                        {"≥", ">="},
                                                        {"−", "-"},
                                                        {"–", "-"},
                                                        {"\u00a0", " "},
                                                        {"\u202f", " "},
                                                        {"\u2009", " "},
                                                        {"less than", "<"},
                                                        {"greater than", ">"},
                                                        {"more than", ">"},
                                                        {"=<", "<="},
                                                        {"=>", ">="}});

bool is_group_of_three(std::string_view text, std::size_t at) {
  const std::string_view next = text.substr(at, 4);
  return next.size() >= 3 && std::ranges::all_of(next.substr(0, 3), is_digit) &&
         (next.size() == 3 || !is_digit(next[3]));
}

std::string_view take_digits(std::string_view& text) {
  std::size_t end = 0;
  while (end < text.size()) {
    const bool digit_follows = end + 1 < text.size() && is_digit(text[end + 1]);
    const bool separator = (text[end] == '.' || text[end] == ',') && digit_follows;
    // The 109 of "150 109/L" is a power of ten that has lost its superscript.
    const bool spacer = (text[end] == ' ' || text[end] == '\'') && end > 0 && is_group_of_three(text, end + 1) &&
                        lower(text.substr(end + 1, 5)) != "109/l";
    if (!is_digit(text[end]) && !separator && !spacer) break;
    ++end;
  }
  const std::string_view digits = text.substr(0, end);
  text.remove_prefix(end);
  return digits;
}

std::optional<double> read_with_point(std::string_view digits, char point) {
  const auto halves = split(digits, point);
  if (halves.size() > 2) return std::nullopt;
  std::string plain;
  for (std::size_t at = 0; at < halves[0].size(); ++at) {
    if (is_digit(digits[at])) {
      plain += digits[at];
    } else if (plain.empty() || plain[0] == '0' || (at == plain.size() && at > 3) ||
               !is_group_of_three(digits, at + 1)) {
      return std::nullopt;
    }
  }
  return to_number(halves.size() == 2 ? plain + "." + std::string{halves[1]} : plain);
}

bool take_number(std::string_view& text, WrittenValue& value) {
  const double sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  const std::string_view digits = take_digits(text);
  const auto dotted = read_with_point(digits, '.');
  const auto with_comma = read_with_point(digits, ',');
  if (!dotted && !with_comma) return false;
  value.number = sign * dotted.value_or(with_comma.value_or(0));
  value.has_decimal_comma = !dotted;
  if (dotted && with_comma && *dotted != *with_comma) value.other_reading = sign * *with_comma;
  if (text.size() > 1 && (text[0] == 'e' || text[0] == 'E')) {
    const std::string_view exponent = text.substr(0, text.find_first_not_of("+-0123456789", 1));
    if (const auto power = to_number("1" + std::string{exponent})) {
      value.number = *value.number * *power;
      value.other_reading.reset();
      text.remove_prefix(exponent.size());
    }
  }
  text = trim(text);
  return true;
}

// "Positive?", "negative/positive" and "negative, equivocal", but not "positive (normal: negative)".
bool is_taken_back(bool positive, std::span<const words::Token> rest, const knowledge::Language& language) {
  for (std::size_t at = 0; at < rest.size();) {
    const auto phrase = words::longest_phrase(language.cues, rest, at);
    const auto is = [&](Cue cue) { return std::ranges::count(phrase.entries, static_cast<Id>(cue), &NamedId::id) > 0; };
    if (is(Cue::range_label)) return false;
    const bool contradicts = positive ? is(Cue::negative) || is(Cue::answers_no) : is(Cue::positive);
    if (contradicts || is(Cue::doubts_next) || rest[at].text == "?") return true;
    at = std::max(at + 1, phrase.end);
  }
  return false;
}

std::optional<bool> in_words(std::string_view text, const knowledge::Language& language) {
  const bool grade = text.size() == 2 && text[0] >= '1' && text[0] <= '4' && (text[1] == '+');
  if (grade || (!text.empty() && text.find_first_not_of('+') == std::string_view::npos)) return true;
  const auto tokens = words::tokenize(text);
  const auto phrase = words::longest_phrase(language.cues, tokens, 0);
  // "Positive (2+)" is positive, but "positive control failed" is no result.
  if (phrase.end < tokens.size() && tokens[phrase.end].kind == words::TokenKind::word) return std::nullopt;
  for (const NamedId& cue : phrase.entries) {
    const bool positive = cue.id == static_cast<Id>(Cue::positive);
    if (!positive && cue.id != static_cast<Id>(Cue::negative)) continue;
    if (is_taken_back(positive, std::span{tokens}.subspan(phrase.end), language)) return std::nullopt;
    return positive;
  }
  return std::nullopt;
}

// A laboratory's own flag is dropped: the range decides.
std::string_view without_flag(std::string_view rest) {
  for (const std::string_view flag : {"(H)", "(L)", "HH", "LL", "H", "L", "*", "!", "↑", "↓"}) {
    if (!rest.ends_with(flag)) continue;
    const std::string_view before = rest.substr(0, rest.size() - flag.size());
    if (before.empty() || before.ends_with(' ') || !is_letter(flag[0])) return trim(before);
  }
  return rest;
}

// Most values are, and need none of the rest. Three digits after a point might be thousands.
bool is_plain_number(std::string_view text) {
  const auto is_whole = [](std::string_view part) { return !part.empty() && std::ranges::all_of(part, is_digit); };
  const std::size_t point = text.find('.');
  if (text.size() > 20 || !is_whole(text.substr(0, point))) return false;
  return point == std::string_view::npos || (is_whole(text.substr(point + 1)) && text.size() != point + 4);
}

}  // namespace

std::optional<WrittenValue> parse_value(std::string_view text, const knowledge::Language& language) {
  if (is_plain_number(text)) return WrittenValue{.number = to_number(text)};
  std::string spelled{text};
  for (const auto& [from, to] : respellings) spelled = replace_all(std::move(spelled), from, to);
  std::string_view rest = trim(spelled);
  WrittenValue value;
  value.comparator = rest.substr(0, rest.find_first_not_of("<>="));
  if (!contains(std::to_array<std::string_view>({"", "=", "<", "<=", ">", ">="}), value.comparator))
    return std::nullopt;
  if (value.comparator.empty() && !rest.empty() && (!is_digit(rest[0]) || rest.ends_with('+'))) {
    value.positive = in_words(rest, language);
    if (value.positive) return value;
  }
  rest = trim(rest.substr(value.comparator.size()));
  if (value.comparator == "=") value.comparator.clear();
  if (!take_number(rest, value)) return std::nullopt;
  if (rest.size() > 1 && value.number == 1 && (rest[0] == ':' || (rest[0] == '/' && is_digit(rest[1])))) {
    rest = trim(rest.substr(1));
    value.is_titer = true;
    if (!take_number(rest, value) || rest.starts_with("-1:")) return std::nullopt;
  } else if (rest.starts_with('-')) {
    rest = trim(rest.substr(1));
    WrittenValue second;
    if (!value.comparator.empty() || !take_number(rest, second) || second.number < value.number) return std::nullopt;
    value.up_to = second.number;
  }
  value.unit = without_flag(rest);
  return value;
}

}  // namespace noso::labs
