#include "text/gestation.h"

#include "clinical/strings.h"
#include "text/counts.h"

namespace noso::text {
namespace {

using knowledge::Language;

// "G2P1 at" and "primigravida at"
bool follows_gravidity(const MarkedText& text, std::size_t at) {
  const std::size_t before = text.is(at - 2, ",") ? at - 3 : at - 2;
  if (!text.is(at - 1, "at") || !text.is(before, TokenKind::word)) return false;
  const std::string& word = text.tokens[before].text;
  return word.ends_with("igravida") || (word.size() > 3 && word[0] == 'g' && is_digit(word[1]) && word[2] == 'p');
}

// "27w6d", "27wk6d" and "27w 6d"
std::optional<Count> weeks_and_days_at(const MarkedText& text, std::size_t at, const Language& language) {
  if (!text.is(at, TokenKind::number) || !text.is(at + 1, TokenKind::word)) return std::nullopt;
  const std::string& word = text.tokens[at + 1].text;
  const auto weeks = count_at(text, at, language);
  if (!weeks || !word.starts_with('w')) return std::nullopt;
  const std::size_t day = word.starts_with("wk") ? 2 : 1;
  if (word.size() == day + 2 && is_digit(word[day]) && word.ends_with('d')) return Count{weeks->value * 7, at + 2};
  if (word.size() == day && text.is(at + 2, TokenKind::number) && text.is(at + 3, "d"))
    return Count{weeks->value * 7, at + 4};
  return std::nullopt;
}

// As `span_at`, with "37+6 weeks" and "37 6/7 weeks".
std::optional<Count> gestation_span_at(const MarkedText& text, std::size_t at, const Language& language) {
  const std::size_t period = text.is(at + 1, "+") ? at + 3 : at + 4;
  const auto weeks = count_at(text, at, language);
  if (weeks && (text.is(at + 1, "+") || (text.is(at + 2, "/") && text.is(at + 3, "7"))) &&
      days_in(text, period, language) == 7.0)
    return Count{weeks->value * 7, period + 1};
  return span_at(text, at, language);
}

bool is_beside_gestation(const MarkedText& text, const Sentence& sentence, std::size_t at, std::size_t end) {
  const auto is_cue = [&](std::size_t token) {
    return token >= sentence.begin && token < sentence.end && text.is(token, Cue::gestation);
  };
  if (!text.is(end, ",") && !text.is(end, "after") && (is_cue(end) || is_cue(end + 1) || is_cue(end + 2))) return true;
  return !text.is(at - 1, "for") && !text.is(at - 1, "with") && (is_cue(at - 1) || is_cue(at - 2) || is_cue(at - 3));
}

// "Preeclampsia at 34 weeks" after "history of" or "first pregnancy was", or before "in 2019" or "in her last
// pregnancy".
bool is_of_earlier_pregnancy(const MarkedText& text, const Sentence& sentence, std::size_t at, std::size_t end) {
  if (!text.is(at - 1, "at") || text.is(at - 2, ",") || text.is_any(at - 2, {Cue::present, Cue::gestation}) ||
      follows_gravidity(text, at))
    return false;
  bool is_told_as_past = text.marks[at].past;
  bool is_dated = false;
  for (std::size_t i = std::max(sentence.begin + 12, at) - 12; i < std::min(sentence.end, end + 7); ++i) {
    if (i >= end && (text.is_any(i, {Cue::present, Cue::copula, Cue::ends_scope}) || text.is(i, "with")))
      return is_dated;
    if (text.marks[i].item != text.marks[at].item) continue;
    if (i < at && text.is(i, Cue::present)) is_dated = false;
    is_dated |= i >= end && text.is(i - 1, "in") && text.is(i, TokenKind::number) && text.tokens[i].text.size() == 4;
    if (!text.is(i, "pregnancy")) continue;
    is_dated |=
        text.is(i - 1, "last") || text.is(i - 1, "earlier") || text.is(i - 1, "past") || text.is(i - 1, Cue::birth);
    is_told_as_past |= i < at && (text.is(i + 1, "was") || text.is(i + 1, "ended") ||
                                  (text.is(i - 1, "first") && text.is(i + 1, "complicated")));
  }
  return is_dated || is_told_as_past;
}

}  // namespace

std::optional<double> read_gestation(const MarkedText& text, const Sentence& sentence, const Language& language,
                                     bool is_woman) {
  bool after_birth = false;
  for (std::size_t at = sentence.begin; at < sentence.end; ++at) {
    after_birth = text.is(at, Cue::birth) || (after_birth && !text.is(at, Cue::present));
    if (after_birth) continue;
    const auto shorthand = weeks_and_days_at(text, at, language);
    const auto span = shorthand ? shorthand : gestation_span_at(text, at, language);
    if (!span || span->value < 14 || span->value > 45 * 7 || text.marks[at].person != Person::patient) continue;
    if (text.marks[at].status != Status::present || text.is(span->end, "ago") || text.is(span->end, "postpartum") ||
        text.is(span->end, "post") || is_of_earlier_pregnancy(text, sentence, at, span->end))
      continue;
    const bool stands_alone = shorthand && is_woman && span->value >= 28 && !text.is(at - 1, Cue::onset) &&
                              !text.is_any(span->end, {Cue::onset, Cue::past}) && !text.is(span->end, "old");
    if (stands_alone || (follows_gravidity(text, at) && !text.is(span->end, "after")) ||
        is_beside_gestation(text, sentence, at, span->end))
      return round_to_digits(span->value / 7, 3);
  }
  return std::nullopt;
}

}  // namespace noso::text
