#include "text/counts.h"

#include "clinical/strings.h"

namespace noso::text {

using knowledge::Language;

std::size_t past_hyphen(const MarkedText& text, std::size_t at) { return text.is(at, "-") ? at + 1 : at; }

std::optional<Count> count_at(const MarkedText& text, std::size_t at, const Language& language) {
  if (text.is(at, TokenKind::number)) {
    const auto value = to_number(replace_all(text.tokens[at].text, ",", "."));
    return value ? std::optional{Count{*value, at + 1}} : std::nullopt;
  }
  const words::PhraseMatch word = words::longest_phrase(language.numbers, text.tokens, at);
  if (word.entries.empty()) return std::nullopt;
  Count count{static_cast<double>(word.entries.front().id), word.end};
  const words::PhraseMatch ones = words::longest_phrase(language.numbers, text.tokens, past_hyphen(text, word.end));
  if (count.value >= 20 && !ones.entries.empty() && ones.entries.front().id < 10) {
    return Count{count.value + ones.entries.front().id, ones.end};
  }
  return count;
}

std::optional<double> days_in(const MarkedText& text, std::size_t at, const Language& language) {
  const Id minutes = at < text.tokens.size() ? language.periods.find(text.tokens[at].text) : no_id;
  return minutes == no_id ? std::nullopt : std::optional{minutes / (24.0 * 60)};
}

std::optional<Count> span_at(const MarkedText& text, std::size_t at, const Language& language) {
  const auto count = count_at(text, at, language);
  if (!count) return std::nullopt;
  const std::size_t period = past_hyphen(text, count->end);
  const auto days = days_in(text, period, language);
  return days ? std::optional{Count{count->value * *days, period + 1}} : std::nullopt;
}

}  // namespace noso::text
