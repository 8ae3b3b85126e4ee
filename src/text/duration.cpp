#include "text/duration.h"

#include "clinical/strings.h"
#include "text/counts.h"

namespace noso::text {
namespace {

using knowledge::Language;

// "Yesterday", "x2d", "x3 weeks", and the British "3/7" and "2/52".
std::optional<double> shorthand_days(const MarkedText& text, std::size_t at, const Language& language) {
  if (text.is(at, "yesterday") || (text.is(at - 1, "last") && text.is(at, "night"))) return 1;
  if (text.is(at - 1, "this") && text.is(at, "morning")) return 0.25;
  const std::string& word = text.tokens[at].text;
  if (word.size() > 1 && word[0] == 'x' && is_digit(word[1])) {
    const std::size_t letters = std::min(word.size(), word.find_first_not_of("0123456789", 1));
    const auto count = to_number(word.substr(1, letters - 1));
    const Id minutes = language.periods.find(word.substr(letters));
    const auto days = minutes == no_id ? days_in(text, at + 1, language) : minutes / (24.0 * 60);
    return count && days ? std::optional{*count * *days} : std::nullopt;
  }
  const bool announced = text.is(at - 1, Cue::onset) || text.is(at + 3, Cue::onset);
  if (!announced || !text.is(at + 1, "/") || (!text.is(at + 2, "7") && !text.is(at + 2, "52"))) return std::nullopt;
  const auto count = to_number(word);
  return count ? std::optional{*count * (text.is(at + 2, "7") ? 1 : 7)} : std::nullopt;
}

}  // namespace

std::optional<double> read_duration(const MarkedText& text, const Sentence& sentence, const Language& language) {
  for (std::size_t at = sentence.begin; at < sentence.end; ++at) {
    const Mark& mark = text.marks[at];
    if (mark.person != Person::patient || mark.past || mark.status != Status::present) continue;
    if (const auto days = shorthand_days(text, at, language)) return days;
    const bool after_cue = (text.is(at - 1, Cue::onset) && !text.is(at - 1, "after")) ||
                           (text.is(at - 2, Cue::onset) && text.is(at - 1, Cue::lab_filler));
    auto span = span_at(text, at, language);
    if (const auto days = days_in(text, at, language); days && after_cue && text.tokens[at].text.size() > 2) {
      span = Count{*days * (text.tokens[at].text.ends_with('s') ? 3 : 1), at + 1};
    }
    if (!span) continue;
    const std::size_t next = text.is(span->end, "'") ? span->end + 1 : past_hyphen(text, span->end);
    const bool is_other_span = text.is(next, "old") || text.is(next, Cue::gestation) ||
                               text.is(next + 1, Cue::gestation) || text.is(next + 1, "age");
    const bool is_rate = text.is(at, "a") && !after_cue && !text.is(next, "ago") && !text.is(next, "history");
    const bool ranged = text.is(at - 2, TokenKind::number) && text.is(at - 3, Cue::onset);
    if (!is_other_span && !is_rate && (after_cue || ranged || text.is(next, Cue::onset)))
      return round_to_digits(span->value, 3);
  }
  return std::nullopt;
}

}  // namespace noso::text
