#include "text/quantity.h"

#include "clinical/strings.h"

namespace noso::text {
namespace {

using knowledge::Knowledge;

constexpr std::size_t longest_name = 12;  // tokens
constexpr std::size_t longest_unit = 9;

bool is_comparator(const MarkedText& text, std::size_t at) {
  return text.is(at, "<") || text.is(at, ">") || text.is(at, "≤") || text.is(at, "≥");
}

bool has_digits(const MarkedText& text, std::size_t at, std::size_t count) {
  return text.is(at, TokenKind::number) && text.tokens[at].text.size() == count &&
         std::ranges::all_of(text.tokens[at].text, is_digit);
}

std::size_t past_comparator(const MarkedText& text, std::size_t at) {
  if (is_comparator(text, at)) return text.is(at + 1, "=") ? at + 2 : at + 1;
  const bool in_words =
      (text.is(at, "less") || text.is(at, "greater") || text.is(at, "more")) && text.is(at + 1, "than");
  return in_words ? at + 2 : at;
}

std::size_t past_number(const MarkedText& text, std::size_t number) {
  std::size_t end = number + 1;
  // "245 000"
  while (text.is(end, TokenKind::number) && text.tokens[end].text.size() == 3 &&
         text.tokens[end].text.ends_with("00") && text.between(end - 1, end).size() <= 3 &&
         text.tokens[end].begin - text.tokens[end - 1].end <= 3) {
    ++end;
  }
  const bool titer = text.is(number, "1") && text.is(end, ":");
  const bool span = text.is(end, "-") && text.is_attached(end) == text.is_attached(end + 1);
  if ((titer || span) && text.is(end + 1, TokenKind::number)) return end + 2;
  return text.is(end, "+") && text.is_attached(end) ? end + 1 : end;
}

// How far a unit could reach: to a comma, a bracket or the next test's name.
std::size_t unit_limit(const MarkedText& text, std::size_t begin, std::size_t limit, const Knowledge& knowledge) {
  std::size_t end = begin;
  for (; end < std::min(limit, begin + longest_unit); ++end) {
    if (text.is(end, ",") || text.is(end, "(") || text.is(end, ")") || text.is(end, "[")) break;
    if (arrow_end(text, end) > end) break;
    const AnalyteName name = text.is_attached(end) ? AnalyteName{} : analyte_name_at(text, end, knowledge);
    // "mg" is also magnesium, but only with a value of its own.
    const bool may_be_unit = text.is(name.end, "/") || text.is(name.end, "per") ||
                             (text.is(end, "mg") && !text.is(name.end, TokenKind::number) && !text.is(name.end, ":"));
    if (!name.analytes.empty() && !may_be_unit) break;
  }
  return end;
}

void read_unit(const MarkedText& text, std::size_t limit, std::span<const Id> analytes, const Knowledge& knowledge,
               Quantity& quantity) {
  const std::size_t begin = quantity.end;
  const std::size_t furthest = unit_limit(text, begin, limit, knowledge);
  const auto longest = [&](const auto& accepts) {
    for (std::size_t end = furthest; end > begin; --end) {
      const std::string_view unit = text.between(begin, end);
      const bool cut_short = (text.is(end, "/") && end < limit) || text.is(end - 1, "/");
      if (cut_short || normalize_unit(unit).empty() || !accepts(unit)) continue;
      quantity.unit = unit;
      quantity.end = end;
      return true;
    }
    return false;
  };
  const auto converts = [&](std::string_view unit) {
    return std::ranges::any_of(analytes,
                               [&](Id id) { return knowledge.analytes[id].conversion_from(unit).has_value(); });
  };
  if (longest(converts)) return;
  if (longest([](std::string_view unit) {
        return parse_unit(unit).value_or(Unit{}).per != Dimension::number || unit == "%";
      })) {
    quantity.is_other_kind = parse_unit(quantity.unit).value_or(Unit{}).per == Dimension::time;
    return;
  }
  if (begin >= furthest) return;
  const std::string& next = text.tokens[begin].text;
  const bool counts_periods =
      knowledge.language.periods.find(text.is(begin, "-") && begin + 1 < limit ? text.tokens[begin + 1].text : next) !=
      no_id;
  const bool is_flag = (next == "h" || next == "l") && text.tokens[begin].all_capitals;
  // "Lipase 3x normal" and "PT is 45 yo" give no value.
  const bool counts_other = next == "x" || next == "yo" || next == "fold" || text.is(begin + 1, "fold");
  if (!is_flag && !text.is(begin + 1, "/") &&
      (counts_other || counts_periods || parse_unit(next).value_or(Unit{}).of != Dimension::number)) {
    quantity.is_other_kind = true;
  } else if (text.is(begin, TokenKind::word) && text.marks[begin].cues == 0 &&
             (next.ends_with('s') || text.is(begin + 1, "/"))) {
    // Kept as the unit, so that the value is listed as unread and not read wrongly.
    quantity.end = text.is(begin + 1, "/") ? std::min(begin + 3, limit) : begin + 1;
    quantity.unit = text.between(begin, quantity.end);
  }
}

}  // namespace

AnalyteName analyte_name_at(const MarkedText& text, std::size_t at, const Knowledge& knowledge) {
  AnalyteName longest;
  if (at >= text.tokens.size() || text.is(at, TokenKind::mark) || text.is(at, TokenKind::line_break)) return longest;
  std::string key;
  for (std::size_t end = at; end < std::min(text.tokens.size(), at + longest_name); ++end) {
    const Token& token = text.tokens[end];
    if (token.kind == TokenKind::line_break || token.text == ";" || token.text == ":") break;
    if (token.kind == TokenKind::mark && token.text != "%") continue;
    key += token.text;
    if (!knowledge.analyte_names.has_prefix(key)) break;
    // The 4 of "T 4" or "C 3" is a value, where that of "T4" is not.
    const bool spaced_digit = token.kind == TokenKind::number && end > at && !text.is_attached(end) && key.size() <= 4;
    if (const auto found = knowledge.analyte_names.find_all(key); !found.empty() && !spaced_digit)
      longest = {found, at, end + 1};
  }
  return longest;
}

Quantity unit_at(const MarkedText& text, std::size_t at, std::size_t limit, std::span<const Id> analytes,
                 const Knowledge& knowledge) {
  Quantity quantity{"", "", at, false};
  read_unit(text, limit, analytes, knowledge, quantity);
  return parse_unit(quantity.unit).value_or(Unit{}).per != Dimension::number || quantity.unit == "%"
             ? quantity
             : Quantity{"", "", at, false};
}

std::optional<Quantity> quantity_at(const MarkedText& text, std::size_t at, std::size_t limit,
                                    std::span<const Id> analytes, const Knowledge& knowledge) {
  std::size_t number = past_comparator(text, at);
  if ((text.is(number, "-") || text.is(number, "+")) && text.is_attached(number + 1)) ++number;
  if (number >= limit || !text.is(number, TokenKind::number) || date_end(text, number) > number) return std::nullopt;
  Quantity quantity;
  quantity.end = std::min(limit, past_number(text, number));
  quantity.value = text.between(at, quantity.end);
  if (quantity.value.ends_with('+')) return quantity;
  const bool flagged = text.is(quantity.end, "h") || text.is(quantity.end, "l") || text.is(quantity.end, "*") ||
                       text.is_any(quantity.end, {Cue::high, Cue::low});
  if (flagged && quantity.end < limit && !text.is(quantity.end + 1, "/")) {
    const Quantity past_flag = unit_at(text, quantity.end + 1, limit, analytes, knowledge);
    if (!past_flag.unit.empty())
      return Quantity{quantity.value, past_flag.unit, past_flag.end, past_flag.is_other_kind};
  }
  read_unit(text, limit, analytes, knowledge, quantity);
  return quantity;
}

std::size_t read_reference_range(const MarkedText& text, std::size_t at, std::size_t limit, LabEntry& entry) {
  // "130-150/80-90"
  if (text.is(at, "/") && text.is_attached(at + 1)) return at;
  std::size_t next = at;
  bool announced = false;
  while (next < limit && !is_comparator(text, next) && !text.is(next, TokenKind::number)) {
    const bool opens = text.is(next, "(") || text.is(next, "[") || text.is(next, Cue::range_label);
    const bool is_flag = text.is(next, "h") || text.is(next, "l") || text.is_any(next, {Cue::high, Cue::low});
    if ((!opens && !is_flag && !text.is(next, TokenKind::mark)) || arrow_end(text, next) > next) return at;
    if (text.is(next, ",") && !announced && !text.is(next + 1, Cue::range_label)) return at;
    announced |= opens;
    next = std::max(next + 1, text.marks[next].cue_end);
  }
  const std::size_t number = past_comparator(text, next);
  if (number >= limit || !text.is(number, TokenKind::number) || date_end(text, number) > number) return at;
  if (number > next) {
    if (!announced && number + 1 != limit) return at;
    (text.is(next, "<") || text.is(next, "≤") ? entry.reference_high : entry.reference_low) = text.tokens[number].text;
    return number + 1;
  }
  const std::size_t dash = text.is(number + 1, "%") ? number + 2 : number + 1;
  if ((!text.is(dash, "-") && !text.is(dash, "to")) || !text.is(dash + 1, TokenKind::number)) return at;
  entry.reference_low = text.tokens[number].text;
  entry.reference_high = text.tokens[dash + 1].text;
  return dash + 2;
}

std::size_t arrow_end(const MarkedText& text, std::size_t at) {
  if (text.is(at, "→") || text.is(at, "⟶") || text.is(at, "⇒")) return at + 1;
  std::size_t head = at;
  while (head < at + 4 && (text.is(head, "-") || text.is(head, "="))) ++head;
  return head > at && text.is(head, ">") && text.is_attached(head) ? head + 1 : at;
}

std::size_t slashed_numbers(const MarkedText& text, std::size_t at) {
  std::size_t count = 0;
  for (; text.is(at, TokenKind::number); at += 2) {
    ++count;
    if (!text.is(at + 1, "/")) break;
  }
  return count;
}

std::size_t clock_end(const MarkedText& text, std::size_t at) {
  if (!text.is(at - 1, "at") || !text.is(at, TokenKind::number)) return at;
  // "At 1:80" is a titer.
  if (text.is(at + 1, ":") && has_digits(text, at + 2, 2) && text.is_attached(at + 2) && !text.is(at, "1"))
    return at + 3;
  const bool value_follows =
      (text.is(at + 1, Cue::copula) || text.is(at + 1, ":")) && text.is(at + 2, TokenKind::number);
  return has_digits(text, at, 4) && (value_follows || text.tokens[at].text.starts_with('0')) ? at + 1 : at;
}

bool is_short_date(const MarkedText& text, std::size_t at) {
  if (text.is(at - 1, "in") && has_digits(text, at, 4)) return true;
  const auto is_part = [&](std::size_t part) { return has_digits(text, part, 1) || has_digits(text, part, 2); };
  if (!is_part(at) || !text.is(at + 1, "/") || !is_part(at + 2)) return false;
  return text.is(at - 1, "on") || text.is(at + 3, ":") || text.is(at + 3, TokenKind::number) ||
         (text.is(at + 3, "/") && has_digits(text, at + 4, 2));
}

std::size_t date_end(const MarkedText& text, std::size_t at) {
  const auto is_part = [&](std::size_t part) {
    return text.is(part, TokenKind::number) && std::ranges::all_of(text.tokens[part].text, is_digit);
  };
  if (!is_part(at) || !is_part(at + 2) || !is_part(at + 4)) return at;
  const bool separated = (text.is(at + 1, "-") || text.is(at + 1, "/")) && text.is(at + 3, text.tokens[at + 1].text);
  if (!separated || (text.tokens[at].text.size() != 4 && text.tokens[at + 4].text.size() != 4)) return at;
  return is_part(at + 5) && text.is(at + 6, ":") && is_part(at + 7) ? at + 8 : at + 5;
}

}  // namespace noso::text
