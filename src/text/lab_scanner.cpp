#include "text/lab_scanner.h"

#include "clinical/lab_value.h"
#include "clinical/strings.h"
#include "text/lab_names.h"
#include "text/quantity.h"
#include "text/stated_results.h"

namespace noso::text {
namespace {

using knowledge::Analyte;
using knowledge::Knowledge;
using knowledge::Specimen;

constexpr std::size_t longest_slashed_list = 16;

class Scanner {
 public:
  Scanner(MarkedText& text, std::string_view field, const Knowledge& knowledge)
      : text_{text}, field_{field}, knowledge_{knowledge} {}

  ScannedLabs run() {
    LabNames names{text_, knowledge_};
    for (const Sentence& sentence : text_.sentences) {
      sentence_ = sentence;
      labs_ = names.in(sentence);
      if (sentence.section == Section::medications || sentence.section == Section::plan) continue;
      find_dates();
      for (std::size_t i = 0; i < labs_.size(); ++i) {
        const Mark& mark = text_.marks[labs_[i].begin];
        if (mark.taken || mark.hypothetical || mark.person != Person::patient) continue;
        if (!read_slashed(i) && !read_number(labs_[i])) read_words(labs_[i]);
      }
      find_unknown_tests();
    }
    return std::move(found_);
  }

 private:
  [[nodiscard]] std::size_t after(std::size_t at) const { return std::max(at + 1, text_.marks[at].cue_end); }
  [[nodiscard]] bool any(const NamedLab& lab, const auto& test) const {
    return std::ranges::any_of(lab.analytes, [&](Id id) { return test(knowledge_.analytes[id]); });
  }
  [[nodiscard]] bool is_vital(const NamedLab& lab) const {
    return any(lab, [](const Analyte& analyte) { return analyte.specimen == Specimen::vital; });
  }
  [[nodiscard]] bool is_qualitative(const NamedLab& lab) const { return any(lab, std::mem_fn(&Analyte::qualitative)); }

  void take(std::size_t begin, std::size_t end) {
    for (std::size_t at = begin; at < end; ++at) text_.marks[at].taken = true;
  }

  // A date on a line of its own heads the lines below it.
  void find_dates() {
    dates_.clear();
    if (sentence_.after_blank_line || text_.is(sentence_.begin - 1, ".")) heading_date_.clear();
    for (std::size_t at = sentence_.begin; at < sentence_.end; ++at) {
      const std::size_t end = date_end(text_, at);
      if (end == at) continue;
      dates_.emplace_back(at, text_.between(at, end));
      take(at, end);
      at = end - 1;
    }
    const bool of_birth = text_.is(sentence_.begin, "dob") || text_.is(sentence_.begin + 2, Cue::birth);
    if (dates_.size() == 1 && labs_.empty() && !of_birth && !text_.is(sentence_.end, "."))
      heading_date_ = dates_[0].second;
  }

  [[nodiscard]] std::string date_for(std::size_t at) const {
    if (dates_.empty() || labs_.empty()) return heading_date_;
    const bool dates_lead = dates_.front().first < labs_.front().begin;
    const auto next = std::ranges::upper_bound(dates_, at, {}, &std::pair<std::size_t, std::string>::first);
    if (dates_lead) return next == dates_.begin() ? "" : std::prev(next)->second;
    return next == dates_.end() ? "" : next->second;
  }

  LabEntry& add(const NamedLab& lab, std::string value, std::string unit, std::size_t at) {
    LabEntry& entry = found_.entries.emplace_back();
    entry.test_name = lab.name;
    entry.specimen = lab.specimen;
    entry.value = std::move(value);
    entry.unit = std::move(unit);
    entry.field = field_;
    entry.collected_at = date_for(at);
    entry.earlier =
        entry.collected_at.empty() && (text_.is(lab.begin - 1, Cue::baseline) || text_.is(lab.begin - 2, "baseline"));
    return entry;
  }

  // Past "level is", a colon, an ion's charge and an abbreviation in brackets.
  [[nodiscard]] std::size_t past_fillers(const NamedLab& lab, bool past_directions) const {
    const bool may_be_negative = any(lab, [](const Analyte& analyte) { return analyte.plausible.low.value_or(0) < 0; });
    std::size_t at = lab.end;
    if (text_.is(at, "2") && text_.is_attached(at) && text_.is(at + 1, "+")) at += 2;
    while (at < sentence_.end) {
      const bool is_sign =
          may_be_negative && !text_.is_attached(at) && text_.is_attached(at + 1) && text_.is(at + 1, TokenKind::number);
      const std::string& token = text_.tokens[at].text;
      const AnalyteName again = analyte_name_at(text_, at + 1, knowledge_);
      if (token == "(" && !again.analytes.empty() && text_.is(again.end, ")") &&
          std::ranges::any_of(again.analytes, [&](const NamedId& other) { return contains(lab.analytes, other.id); })) {
        at = again.end + 1;
      } else if (clock_end(text_, at) > at) {
        at = clock_end(text_, at);
      } else if (text_.is(at, Cue::lab_filler) ||
                 (past_directions &&
                  text_.is_any(at, {Cue::high, Cue::low, Cue::normal, Cue::positive, Cue::baseline}))) {
        at = after(at);
      } else if (token == ":" || token == "=" || token == "|" || token == "~" || token == "." || token == ")" ||
                 (past_directions && token == "(" && !text_.is(at + 1, Cue::range_label)) ||
                 (token == "+" && text_.is_attached(at)) || (token == "-" && !is_sign)) {
        ++at;
      } else {
        break;
      }
    }
    return at;
  }

  // Where a later value starts, after "->", "to" or "last month, now"; else `end`.
  [[nodiscard]] std::size_t past_link(std::size_t end) const {
    if (const std::size_t past_arrow = arrow_end(text_, end); past_arrow > end) return past_arrow;
    if (text_.is(end, "to")) return end + 1;
    std::size_t at = text_.is(end, Cue::baseline) ? after(end) : end;
    if (!text_.is(at, ",") && !text_.is(at, "and") && !text_.is(at, "but")) return end;
    bool is_now = false;
    for (++at; at < sentence_.end && text_.is(at, Cue::lab_filler); at = after(at))
      is_now |= text_.is(at, Cue::present);
    return is_now ? at : end;
  }

  // "BUN/Cr 28/1.4" and "AST/ALT/ALP 120/200/90"
  bool read_slashed(std::size_t index) {
    std::size_t last = index;
    while (last + 1 < std::min(labs_.size(), index + longest_slashed_list) &&
           (text_.is(labs_[last].end, "/") || text_.is(labs_[last].end, "&")) &&
           labs_[last + 1].begin == labs_[last].end + 1)
      ++last;
    if (last == index) return false;
    const NamedLab& first = labs_[index];
    std::size_t at = past_fillers(labs_[last], true);
    const std::size_t count = at < sentence_.end ? slashed_numbers(text_, at) : 0;
    if (count == 0) return false;
    std::size_t end = at + (2 * count) - 1;
    if (count != last - index + 1) {
      LabEntry& entry = add(first, std::string{text_.between(at, end)}, "", at);
      entry.test_name = text_.between(first.begin, labs_[last].end);
      if (count > 1) entry.refusal = "the names and the values differ in number";
      take(first.begin, end);
      return true;
    }
    for (bool goes_on = true; goes_on;) {
      end = at + (2 * count) - 1;
      const std::size_t next = past_link(end);
      goes_on = next > end && slashed_numbers(text_, next) == count;
      for (std::size_t i = 0; i < count; ++i) {
        LabEntry& entry = add(labs_[index + i], text_.tokens[at + (2 * i)].text, "", at);
        if (goes_on && !is_vital(labs_[index + i])) entry.earlier = true;
      }
      at = next;
    }
    take(first.begin, end);
    return true;
  }

  bool read_blood_pressure(const NamedLab& lab, std::size_t at) {
    const bool is_systolic = any(lab, [](const Analyte& analyte) { return analyte.key == "blood_pressure_systolic"; });
    const bool divided = text_.is(at + 1, "/") || text_.is(at + 1, "over");
    if (!is_systolic || !text_.is(at, TokenKind::number) || !divided) return false;
    const auto number = [&](std::size_t token) { return to_number(text_.tokens[token].text).value_or(0); };
    std::size_t end = at;
    for (bool goes_on = true; goes_on;) {
      add(lab, text_.tokens[at].text, "", at);
      if (text_.is(at + 2, TokenKind::number))
        add(lab, text_.tokens[at + 2].text, "", at).test_name = "diastolic blood pressure";
      end = at + (text_.is(at + 3, "mm") || text_.is(at + 3, "mmhg") ? 4 : 3);
      at = past_link(text_.is(end, "hg") ? end + 1 : end);
      goes_on = at > end && at < sentence_.end && slashed_numbers(text_, at) == 2 && number(at) > number(at + 2);
    }
    take(lab.begin, std::min(sentence_.end, end));
    list_further_pressures(lab, end);
    return true;
  }

  // The 90/60 of "150/90 right arm, 90/60 left" may as well be a goal, or last year's.
  void list_further_pressures(const NamedLab& lab, std::size_t from) {
    constexpr std::size_t most_tokens_on = 16;
    for (std::size_t at = from;
         at < std::min(sentence_.end, from + most_tokens_on) && lab_covering(labs_, at) == nullptr; ++at) {
      if (text_.marks[at].taken || text_.is(at - 1, "/") || slashed_numbers(text_, at) != 2) continue;
      const double upper = to_number(text_.tokens[at].text).value_or(0);
      const double lower = to_number(text_.tokens[at + 2].text).value_or(0);
      if (upper < 40 || lower < 20 || upper <= lower) continue;
      add(lab, std::string{text_.between(at, at + 3)}, "", at).refusal =
          "a further pressure; write 'BP' before it if it is a reading of today";
      take(at, at + 3);
    }
  }

  [[nodiscard]] bool is_believable(const NamedLab& lab, const Quantity& quantity, std::size_t at) const {
    if (quantity.is_other_kind || is_short_date(text_, at)) return false;
    if (quantity.value.ends_with('+')) return !is_vital(lab);
    if (!quantity.unit.empty() && !is_vital(lab)) return true;
    if (lab.is_short && (at > lab.end + 2 || (!text_.tokens[lab.begin].capitalized && lab.name.size() == 1)))
      return false;
    const double number = to_number(quantity.value).value_or(50);
    return !is_vital(lab) || !quantity.unit.empty() ||
           any(lab, [&](const Analyte& analyte) { return !analyte.plausible.below(number); });
  }

  // Not the 2 of "Hb 6.8 -> 2 PRBC", nor the 3 of "Hb 9, now 3 stools a day".
  [[nodiscard]] bool is_another_value(const NamedLab& lab, const Quantity& quantity, bool after_arrow) const {
    if (quantity.is_other_kind || quantity.value.ends_with('+') || text_.is(quantity.end, "/")) return false;
    if (!quantity.unit.empty())
      return any(lab, [&](const Analyte& analyte) { return analyte.conversion_from(quantity.unit).has_value(); });
    const std::size_t next = quantity.end;
    return !text_.is(next, TokenKind::word) || text_.marks[next].cues != 0 || lab_covering(labs_, next) != nullptr ||
           (after_arrow && !text_.tokens[next].all_capitals);
  }

  // The 1 of "glucose 40 -> 1 amp": a lone digit, far below the value before it, that leads a plain word.
  [[nodiscard]] bool may_be_count(const Quantity& quantity) const {
    return quantity.unit.empty() && quantity.value.size() == 1 && text_.is(quantity.end, TokenKind::word) &&
           text_.marks[quantity.end].cues == 0 && lab_covering(labs_, quantity.end) == nullptr &&
           3 * to_number(quantity.value).value_or(0) < to_number(found_.entries.back().value).value_or(0);
  }

  // "1.1 -> 2.4 -> 3.0" and "1.1, now 2.4". Vital signs, and the ends of "200 to 300", are all of the present.
  std::size_t read_series(const NamedLab& lab, std::size_t end) {
    const std::size_t first = found_.entries.size() - 1;
    for (std::size_t at = past_link(end); at > end; at = past_link(end)) {
      const auto next = quantity_at(text_, at, sentence_.end, lab.analytes, knowledge_);
      if (!next || !is_another_value(lab, *next, arrow_end(text_, end) > end)) break;
      if (may_be_count(*next)) {
        add(lab, next->value, "", at).refusal = "it may count the thing named after it";
        return next->end;
      }
      if (!is_vital(lab) && !text_.is(end, "to")) found_.entries.back().earlier = true;
      std::string unit = next->unit.empty() ? found_.entries.back().unit : next->unit;
      LabEntry& later = add(lab, next->value, std::move(unit), at);
      later.earlier = later.earlier && text_.is(end, "to");
      end = next->end;
    }
    for (std::size_t i = first; i + 1 < found_.entries.size(); ++i) {
      if (found_.entries[i].unit.empty()) found_.entries[i].unit = found_.entries.back().unit;
    }
    return end;
  }

  // "from 0.8 to 3.2", "3.2 (baseline 0.8)" and "0.8 on one date and 3.2 on another"
  std::size_t read_second_value(const NamedLab& lab, std::size_t end, bool first_is_earlier) {
    bool announced = first_is_earlier && text_.is(end, "to");
    std::size_t at = end;
    while (at < sentence_.end &&
           (text_.is_any(at, {Cue::lab_filler, Cue::baseline, Cue::joins}) || text_.is(at, "(") || text_.is(at, ",") ||
            text_.is(at, ")") || text_.is(at, "on") || text_.marks[at].taken)) {
      announced |= text_.is(at, Cue::baseline) || text_.marks[at].taken;
      at = after(at);
    }
    const bool listed = text_.is(at - 1, "and");
    const auto second =
        announced || listed ? quantity_at(text_, at, sentence_.end, lab.analytes, knowledge_) : std::nullopt;
    if (!second || second->is_other_kind ||
        (!announced && (second->unit.empty() || second->unit != found_.entries.back().unit ||
                        lab_covering(labs_, second->end) != nullptr)))
      return end;
    first_is_earlier |= text_.is(second->end + 2, "later");
    LabEntry& first = found_.entries.back();
    if (first.unit.empty()) first.unit = second->unit;
    first.earlier = first_is_earlier;
    std::string unit = second->unit.empty() ? first.unit : second->unit;
    LabEntry& other = add(lab, second->value, std::move(unit), at);
    other.earlier = announced && !first_is_earlier && other.collected_at.empty();
    return second->end;
  }

  // "Hold for SBP < 100 or HR < 55", but not "notable for troponin < 0.01".
  [[nodiscard]] bool follows_condition(const NamedLab& lab) const {
    std::size_t at = lab.begin;
    while (at > sentence_.begin && (text_.marks[at - 1].taken || text_.is(at - 1, ",") || text_.is(at - 1, "or"))) --at;
    if (at == sentence_.begin) return false;
    if (text_.is(at - 1, "for")) return text_.marks[at - 1].cues != 0;
    return text_.is(at - 1, "if") || text_.is(at - 1, "unless") || text_.is(at - 1, "until");
  }

  // Also "INR 2-3 target", but not "INR 4.5, target 2-3".
  [[nodiscard]] bool is_limit(const NamedLab& lab, const Quantity& quantity) const {
    const bool compared = quantity.value.find_first_of("0123456789.+-") > 0;
    if (compared && follows_condition(lab)) return true;
    const std::size_t label = text_.is(quantity.end, "(") ? quantity.end + 1 : quantity.end;
    if (label >= sentence_.end || (!text_.is(label, "target") && !text_.is(label, "goal"))) return false;
    std::size_t at = label + 1;
    while (at < sentence_.end && !text_.is(at, TokenKind::number) && !text_.is(at, ",") && !text_.is(at, ")")) ++at;
    const bool ranged = quantity.value.find('-', 1) != std::string::npos;
    return !text_.is(at, TokenKind::number) && (at == label + 1 || ranged);
  }

  // Refuses "Hb dropped 2 g/dL", "vitamin D 1000 daily", "CK 12k" and "Hb 12.1 10.2 7.9".
  void doubt(const NamedLab& lab, const Quantity& quantity, std::size_t at, LabEntry& entry) const {
    const auto is_one_of = [&](std::size_t token, std::initializer_list<std::string_view> spellings) {
      return std::ranges::any_of(spellings, [&](std::string_view spelling) { return text_.is(token, spelling); });
    };
    const std::size_t end = quantity.end;
    if (is_one_of(at - 1, {"rose", "risen", "fell", "fallen", "dropped"}) && past_link(end) == end)
      entry.refusal = "it may be the size of a change, and not a level";
    if (is_limit(lab, quantity)) entry.refusal = "it may be a target or a limit in an order, and not a result";
    if (!quantity.unit.empty()) return;
    if (is_one_of(end, {"daily", "nightly", "weekly", "bid", "tid"})) entry.refusal = "it may be a dose";
    if (text_.is(end, "k") && text_.is_attached(end) &&
        !any(lab, [](const Analyte& analyte) { return analyte.conversion_from("k/uL").has_value(); }))
      entry.refusal = "the 'k' after it may mean thousands";
    if (text_.is(end, TokenKind::number) && text_.is(end + 1, TokenKind::number) && !text_.is(end + 2, "-") &&
        !text_.marks[end].taken && !text_.marks[end + 1].taken && !is_vital(lab))
      entry.refusal = "several values stand in a row, and nothing says which is the latest";
  }

  bool read_number(const NamedLab& lab) {
    const std::size_t at = past_fillers(lab, true);
    if (at < sentence_.end && read_blood_pressure(lab, at)) return true;
    auto quantity = quantity_at(text_, at, sentence_.end, lab.analytes, knowledge_);
    // In "elevated protein (2 tubes)" or "sodium, 3+ edema", the number is another thing's.
    const bool leads_next = quantity && quantity->value.ends_with('+') && !is_qualitative(lab);
    if (!quantity || leads_next || !is_believable(lab, *quantity, at)) return read_leading_value(lab);
    if (is_vital(lab) && text_.is(quantity->end - 1, TokenKind::word) && quantity->unit.ends_with('s'))
      quantity->unit.clear();
    LabEntry& entry = add(lab, quantity->value, quantity->unit, at);
    doubt(lab, *quantity, at, entry);
    std::size_t end = read_reference_range(text_, quantity->end, sentence_.end, entry);
    if (entry.unit.empty() && end > quantity->end) {
      const Quantity later = unit_at(text_, end, sentence_.end, lab.analytes, knowledge_);
      entry.unit = later.unit;
      end = later.end;
    }
    // A row of several values says nothing of which is the latest.
    if (end == quantity->end && text_.is(end, TokenKind::number) && !text_.marks[end].taken &&
        lab.begin == sentence_.begin && labs_.size() == 1 && text_.is(sentence_.end, TokenKind::line_break) &&
        !is_vital(lab)) {
      entry.value = text_.between(at, sentence_.end);
      entry.unit.clear();
      end = sentence_.end;
    } else {
      const bool is_origin = text_.is(at - 1, "from");
      const std::size_t series_end = is_origin && text_.is(end, "to") ? end : read_series(lab, end);
      end = read_second_value(lab, series_end, is_origin && series_end == end);
    }
    take(text_.is(lab.begin, "fever") || text_.is(lab.begin, "febrile") ? at : lab.begin, end);
    return true;
  }

  // "2+ protein", "80% neutrophils" and "20-30 WBC/hpf"
  bool read_leading_value(const NamedLab& lab) {
    const Quantity per = text_.is(lab.end, "/") || text_.is(lab.end, "per")
                             ? unit_at(text_, lab.end, sentence_.end, lab.analytes, knowledge_)
                             : Quantity{};
    for (std::size_t length = 1; length <= 3 && lab.begin >= sentence_.begin + length; ++length) {
      const std::size_t at = lab.begin - length;
      if (text_.marks[at].taken || text_.is(at, "-") || text_.is(at - 1, "-") || text_.is(at - 1, "<") ||
          text_.is(at - 1, ">") || lab.is_short || is_vital(lab))
        continue;
      const auto quantity = quantity_at(text_, at, lab.begin, lab.analytes, knowledge_);
      if (!quantity || quantity->end != lab.begin) continue;
      const bool is_share =
          quantity->unit == "%" && any(lab, [](const Analyte& analyte) { return analyte.unit == "%"; });
      if (!is_share && per.unit.empty() && (!quantity->value.ends_with('+') || !is_qualitative(lab))) continue;
      add(lab, quantity->value, quantity->unit + per.unit, at);
      take(at, std::max(lab.end, per.end));
      return true;
    }
    return false;
  }

  void read_words(const NamedLab& lab) {
    if (lab.analytes.empty() || is_vital(lab) ||
        (lab.is_short && !text_.tokens[lab.begin].capitalized && !text_.is(lab.begin, "ph")))
      return;
    const Analyte& analyte = knowledge_.analytes[lab.analytes.front()];
    const std::size_t next = past_fillers(lab, false);
    const bool closes =
        next >= sentence_.end || !text_.is(after(next), TokenKind::word) || text_.marks[after(next)].cues != 0;
    if (next < sentence_.end && closes &&
        (text_.is(next, Cue::no_result) ||
         (analyte.qualitative && text_.is_any(next, {Cue::positive, Cue::negative})))) {
      add(lab, std::string{text_.between(next, after(next))}, "", next);
      take(lab.begin, after(next));
      return;
    }
    read_stated_result(text_, sentence_, labs_, lab, next, knowledge_, found_.mentions);
  }

  // A concentration that no known name claimed is listed as unread.
  void find_unknown_tests() {
    for (std::size_t at = sentence_.begin + 1; at < sentence_.end; ++at) {
      if (text_.marks[at].taken || !text_.is(at, TokenKind::number) || text_.marks[at].person != Person::patient)
        continue;
      const auto quantity = quantity_at(text_, at, sentence_.end, {}, knowledge_);
      if (!quantity || parse_unit(quantity->unit).value_or(Unit{}).per != Dimension::volume) continue;
      std::size_t end = at;
      while (end > sentence_.begin && (text_.is(end - 1, Cue::lab_filler) || text_.is(end - 1, ":"))) --end;
      std::size_t begin = end;
      while (begin > sentence_.begin && end - begin < 6 && !text_.marks[begin - 1].taken && !text_.is(begin - 1, ",") &&
             !text_.is(begin - 1, "(") && !text_.is_any(begin - 1, {Cue::ends_scope, Cue::joins, Cue::opens_item})) {
        --begin;
      }
      if (begin == end) continue;
      add({begin, end, std::string{text_.between(begin, end)}, "", {}, false}, quantity->value, quantity->unit, at);
      take(at, quantity->end);
    }
  }

  MarkedText& text_;
  std::string_view field_;
  const Knowledge& knowledge_;
  ScannedLabs found_;
  Sentence sentence_;
  std::vector<NamedLab> labs_;
  std::vector<std::pair<std::size_t, std::string>> dates_;
  std::string heading_date_;
};

}  // namespace

ScannedLabs scan_labs(MarkedText& text, std::string_view field, const Knowledge& knowledge) {
  return Scanner{text, field, knowledge}.run();
}

}  // namespace noso::text
