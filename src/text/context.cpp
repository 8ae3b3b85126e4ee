#include "text/context.h"

#include "clinical/strings.h"
#include "text/counts.h"

namespace noso::text {
namespace {

constexpr std::size_t longest_look_ahead = 60;

class ContextMarker {
 public:
  ContextMarker(MarkedText& text, const Sentence& sentence, const knowledge::Language& language)
      : text_{text},
        sentence_{sentence},
        language_{language},
        clause_start_{sentence.begin},
        item_start_{sentence.begin} {
    for (std::size_t at = sentence.begin; at < sentence.end; ++at) negators_ += is_negator(at) ? 1 : 0;
    open_clause();
  }

  void run() {
    for (std::size_t at = sentence_.begin; at < sentence_.end;) {
      const std::size_t next = std::min(std::max(text_.marks[at].cue_end, at + 1), sentence_.end);
      divide(at);
      close_scopes(at);
      for (std::size_t i = at; i < next; ++i) stamp(i);
      open_negation(at, next);
      deny_by_suffix(at, next);
      open_other_scopes(at, next);
      at = next;
    }
  }

 private:
  [[nodiscard]] bool is_negator(std::size_t at) const {
    return text_.is_any(at, {Cue::negates_next, Cue::denies_next});
  }
  [[nodiscard]] bool is_comma(std::size_t at) const { return text_.is(at, ",") || text_.is(at, "|"); }
  [[nodiscard]] bool is_and(std::size_t at) const { return text_.is(at, Cue::joins) && !text_.is(at, Cue::opens_item); }

  void open_clause() {
    const bool listed_as_absent = sentence_.section == Section::denied && (negators_ == 0 || state_.clause == 0);
    state_.status = listed_as_absent && negators_ == 0 ? Status::absent : Status::present;
    covers_list_ = listed_as_absent;
    state_.hypothetical = sentence_.section == Section::plan;
    state_.past = sentence_.section == Section::past;
    state_.person = sentence_.section == Section::family ? Person::relative : Person::patient;
  }

  void stamp(std::size_t at) {
    Mark mark = state_;
    mark.cues = text_.marks[at].cues;
    mark.cue_end = text_.marks[at].cue_end;
    if (at < negated_until_) mark.status = Status::absent;
    mark.hypothetical |= at < condition_end_;
    text_.marks[at] = mark;
  }

  void divide(std::size_t at) {
    if (text_.is(at, Cue::ends_clause)) {
      ++state_.clause;
      clause_start_ = item_start_ = at;
      open_clause();
    }
    if (is_comma(at)) {
      ++state_.item;
      item_start_ = at + 1;
    }
    if (is_comma(at) || text_.is(at, "(") || text_.is(at, ")") || text_.is_any(at, {Cue::joins, Cue::closes_list}))
      ++state_.phrase;
  }

  // Whether "or" lies ahead, with only short items on the way.
  [[nodiscard]] bool list_is_closed(std::size_t from) const {
    std::size_t length = 0;
    for (std::size_t at = from + 1; at < std::min(sentence_.end, from + longest_look_ahead); ++at) {
      if (text_.is(at, Cue::closes_list)) return true;
      length = is_comma(at) ? 0 : length + 1;
      if (length > 6 || is_negator(at) || text_.is_any(at, {Cue::ends_scope, Cue::ends_clause, Cue::copula}))
        return false;
    }
    return false;
  }

  // How many items follow, if the rest of the sentence is bare names such as "rubs, gallops"; else 0.
  [[nodiscard]] int bare_items(std::size_t from) const {
    int items = 0;
    std::size_t length = 0;
    for (std::size_t at = from; at < std::min(sentence_.end, from + longest_look_ahead); ++at) {
      if (text_.is(at, Cue::ends_clause)) break;
      length = is_comma(at) || is_and(at) ? 0 : length + 1;
      items += length == 1 ? 1 : 0;
      const bool is_statement = text_.is(at, TokenKind::number) || text_.tokens[at].text.ends_with("ed") ||
                                text_.is_any(at, {Cue::opens_item, Cue::ends_scope});
      if (length > 3 || is_statement) return 0;
    }
    return items;
  }

  [[nodiscard]] Status status_after_separator(std::size_t at) const {
    if (list_is_closed(at)) return state_.status;
    if (text_.is_any(at + 1, {Cue::opens_item, Cue::ends_scope}) || text_.is(at + 1, TokenKind::number))
      return Status::present;
    if (covers_list_) return state_.status;
    const int items = state_.status == Status::absent ? bare_items(at) : 0;
    if (items == 0) return Status::present;
    // "Not eating, vomiting, lethargic" need deny no more than the eating.
    if (text_.is(scope_start_ - 1, "not") && text_.is(scope_start_, TokenKind::word) &&
        text_.tokens[scope_start_].text.ends_with("ing") && !text_.is(scope_start_, "having"))
      return Status::uncertain;
    if (is_and(at) || scope_item_ < state_.item - 1) return Status::absent;
    // A writer who says "no" twice would have said it again.
    if (negators_ > 1 || !scope_leads_clause_) return Status::present;
    return items > 1 ? Status::absent : Status::uncertain;
  }

  void close_scopes(std::size_t at) {
    if (state_.status != Status::present && (is_comma(at) || is_and(at))) state_.status = status_after_separator(at);
    if (text_.is(at, ")") && scope_in_brackets_) state_.status = Status::present;
    if (text_.is(at, "(") || text_.is(at, ")")) in_brackets_ = text_.is(at, "(");
    if (text_.is(at, Cue::ends_scope)) {
      // The verb of "has never had" is part of the negation.
      const bool after_adverb =
          at == scope_start_ + 1 && (text_.is(at - 1, "ever") || text_.tokens[at - 1].text.ends_with("ly"));
      if (at > scope_start_ && !after_adverb) state_.status = Status::present;
      if (aside_start_ > 0 && at > aside_start_ + 1) state_.person = Person::patient;
      if (at > past_start_ + 3) state_.past = sentence_.section == Section::past;
    }
    if (text_.is(at, Cue::present)) state_.past = false;
    if (text_.is_any(at, {Cue::present, Cue::ends_scope})) presenting_ = text_.is(at, Cue::present);
    const bool new_subject = is_comma(at - 1) || is_and(at - 1) || text_.is(at - 1, "that");
    const bool names_patient = text_.is(at, Cue::patient) && (new_subject || text_.is(at, "patient"));
    if ((names_patient || text_.is(at, Cue::present)) && sentence_.section != Section::family)
      state_.person = Person::patient;
  }

  template <class Change>
  void change_previous(std::size_t at, const Change& change) {
    const bool plural = text_.is(at - 1, "are") || text_.is(at - 1, "were");
    const std::size_t start = plural ? clause_start_ : item_start_;
    bool seen_content = false;
    for (std::size_t back = 1; back <= std::min(at - std::min(start, at), longest_look_ahead); ++back) {
      const std::size_t i = at - back;
      if (seen_content && (text_.is_any(i, {Cue::ends_scope, Cue::copula}) || (text_.is(at, "-") && text_.is(i, "+")) ||
                           (!plural && text_.is(i, Cue::joins))))
        break;
      seen_content |= text_.marks[i].cues == 0 && text_.is(i, TokenKind::word);
      change(text_.marks[i]);
    }
  }

  [[nodiscard]] bool points_back(std::size_t at, std::size_t next) const {
    const bool ends_item =
        next >= sentence_.end || (text_.is(next, TokenKind::mark) && !text_.is(next, "-") && !text_.is(next, ":"));
    const bool lone_letter = text_.tokens[at].text.size() == 1 && !text_.is(at - 1, ":");
    if (text_.is(at, Cue::answers_no) && ends_item && at > item_start_ && !lone_letter) return true;
    if (!text_.is(at, Cue::negates_previous)) return false;
    const bool hyphenated = text_.is(at - 1, "-") && text_.is_attached(at);
    return !is_negator(at) || (ends_item && at > item_start_) || text_.is(at - 1, Cue::copula) || hyphenated ||
           text_.is(next, Cue::joins);
  }

  // "Fever-free for two days", but neither "gluten-free diet" nor "symptom-free", which is a finding of its own.
  [[nodiscard]] bool frees_previous(std::size_t at, std::size_t next) const {
    if (!text_.is(at, "free") || next != at + 1) return false;
    const bool hyphenated = text_.is(at - 1, "-") && text_.is_attached(at);
    const std::size_t word = at - (hyphenated ? 2 : 1);
    if (word < item_start_ || !text_.is(word, TokenKind::word) || text_.tokens[word].text.starts_with("symptom"))
      return false;
    const bool is_state = hyphenated || word <= item_start_ + 1 || text_.is_any(word - 1, {Cue::copula, Cue::present});
    return is_state && !text_.is(next, "until") &&
           (!text_.is(next, TokenKind::word) || text_.marks[next].cues != 0 || text_.is(next, "on"));
  }

  // "Fever -". At the end of a line it may only lead to the next, unless a "+" nearby is used the same way.
  [[nodiscard]] std::optional<Status> closing_dash(std::size_t at) const {
    const auto closes = [&](std::size_t sign) {
      return sign + 1 >= text_.tokens.size() || is_comma(sign + 1) || text_.is(sign + 1, ".") ||
             text_.is(sign + 1, ";") || text_.is(sign + 1, TokenKind::line_break);
    };
    if (!text_.is(at, "-") || !closes(at) || !text_.is(at - 1, TokenKind::word)) return std::nullopt;
    if (!text_.is(at + 1, TokenKind::line_break) || at + 2 >= text_.tokens.size()) return Status::absent;
    for (std::size_t i = std::max(at, longest_look_ahead) - longest_look_ahead; i < at + longest_look_ahead; ++i) {
      if (text_.is(i, "+") && closes(i) && text_.is(i - 1, TokenKind::word)) return Status::absent;
    }
    return Status::uncertain;
  }

  void deny_by_suffix(std::size_t at, std::size_t next) {
    if (frees_previous(at, next)) {
      const std::size_t word = text_.is(at - 1, "-") ? at - 2 : at - 1;
      const bool is_negated =
          text_.marks[word].status == Status::absent && scope_start_ == word && word > sentence_.begin;
      text_.marks[word].status = is_negated ? Status::present : Status::absent;
    } else if (const auto status = closing_dash(at)) {
      change_previous(at, [&](Mark& mark) { mark.status = mark.status == Status::present ? *status : mark.status; });
    }
  }

  void open_scope(Status status, std::size_t at, std::size_t next) {
    state_.status = status;
    scope_start_ = next;
    scope_item_ = state_.item;
    scope_leads_clause_ = at <= clause_start_ + 2;
    scope_in_brackets_ = in_brackets_;
    covers_list_ = text_.is(at, Cue::denies_next) || (sentence_.section == Section::denied && negators_ == 1);
  }

  void open_negation(std::size_t at, std::size_t next) {
    if (points_back(at, next)) {
      change_previous(at, [](Mark& mark) { mark.status = Status::absent; });
    } else if (text_.is(at, Cue::negates_word)) {
      if (next > at + 1) text_.marks[next - 1].status = Status::absent;
      if (next == at + 1) negated_until_ = next + (text_.is(next, "-") ? 2 : 1);
    } else if (is_negator(at)) {
      const bool continues_list = text_.is(at, Cue::closes_list) && covers_list_;
      open_scope(Status::absent, at, next);
      covers_list_ |= continues_list;
    } else if (text_.is(at, Cue::doubts_previous)) {
      change_previous(at, [](Mark& mark) { mark.status = Status::uncertain; });
    } else if ((text_.is(at, Cue::doubts_next) || (text_.is(at, "?") && text_.is_attached(next))) &&
               state_.status == Status::present) {
      open_scope(Status::uncertain, at, next);
    }
  }

  // In "brought by her mother" and "his wife reports", what follows is still the patient's.
  [[nodiscard]] bool is_bystander(std::size_t at, std::size_t next) const {
    if (text_.is(next - 1, "history") || text_.is(at, "fhx")) return false;
    for (std::size_t back = 1; back <= 8 && at >= item_start_ + back; ++back) {
      if (text_.is(at - back, "brings") || text_.is(at - back, "bring") ||
          (back <= 3 && text_.is(at - back, Cue::companion)))
        return true;
    }
    for (std::size_t i = next; i < std::min(sentence_.end, next + 4); ++i) {
      if (text_.is(i, Cue::informant)) return true;
    }
    return false;
  }

  // A note that opens with "34 yo mother" or "this 45-year-old teacher" is about that person.
  [[nodiscard]] bool describes_patient(std::size_t at) const {
    if (!text_.is(at - 1, "yo") && !text_.is(at - 1, "old") && (!text_.is(at - 1, "o") || !text_.is(at - 3, "y")))
      return false;
    std::size_t age = 0;
    for (; age < at && !text_.is(age, TokenKind::number); ++age) {
      if (text_.is(age, ".")) return false;
    }
    const std::size_t period = past_hyphen(text_, age + 1);
    if (age < sentence_.begin || period >= at || at > age + 5 || !text_.tokens[period].text.starts_with('y') ||
        to_number(text_.tokens[age].text).value_or(0) < 16)
      return false;
    const bool has_article = text_.is(age - 1, "a") || text_.is(age - 1, "an");
    return age == sentence_.begin || text_.is(age - 1, "this") ||
           (has_article && (age == sentence_.begin + 1 || text_.is(age - 2, Cue::copula)));
  }

  void open_person(std::size_t at, std::size_t next) {
    if (describes_patient(at)) return;
    const bool owner = text_.is(at - 1, "in") || (text_.is(at - 2, "in") && at > sentence_.begin + 2);
    if (text_.is(at, Cue::relative) && owner) {
      for (std::size_t i = item_start_; i < next; ++i) text_.marks[i].person = Person::relative;
      state_.person = Person::relative;
    } else if (state_.person == Person::patient && !is_bystander(at, next)) {
      // "A boy whose sister is ill has fever" comes back to the boy.
      if (text_.is(at - 1, "whose")) aside_start_ = next;
      if (text_.is(at, Cue::relative)) state_.person = Person::relative;
      if (text_.is(at, Cue::other_person) && (at <= item_start_ + 3 || aside_start_ == next))
        state_.person = Person::other;
    }
  }

  // What "if fever or rash, return" supposes. In "if he walks he gets chest pain", the pain is real.
  [[nodiscard]] std::size_t end_of_condition(std::size_t at) const {
    std::size_t end = at + 2;
    for (; end < sentence_.end; ++end) {
      if (text_.is_any(end, {Cue::patient, Cue::ends_clause}) || text_.is(end, "i") || text_.is(end, ")") ||
          (is_comma(end) && !list_is_closed(end)))
        break;
    }
    return end;
  }

  void open_other_scopes(std::size_t at, std::size_t next) {
    if (text_.is(at, "if") && at >= condition_end_ && (at == sentence_.begin || text_.is(at - 1, ":")))
      condition_end_ = end_of_condition(at);
    if (text_.is(at, Cue::hypothetical)) state_.hypothetical = true;
    if (text_.is(at, Cue::resolved)) change_previous(at, [](Mark& mark) { mark.past = true; });
    // "A 2-week history of" and "presents with a history of" tell of the present illness.
    const bool after_period =
        at > 0 && text_.is(at, Cue::onset) &&
        (days_in(text_, at - 1, language_).has_value() ||
         (text_.is(at - 2, "/") && (text_.is(at - 1, "7") || text_.is(at - 1, "52") || text_.is(at - 1, "12"))));
    const bool presents_with =
        presenting_ && text_.is(at, Cue::onset) && (text_.is(at - 1, "with") || text_.is(at - 2, "with"));
    if (text_.is(at, Cue::past) && !after_period && !presents_with) {
      state_.past = true;
      past_start_ = next;
    }
    if (text_.is_any(at, {Cue::relative, Cue::other_person})) open_person(at, next);
  }

  MarkedText& text_;
  const Sentence& sentence_;
  const knowledge::Language& language_;
  Mark state_;
  std::size_t clause_start_;
  std::size_t item_start_;
  std::size_t scope_start_ = 0;
  std::size_t past_start_ = 0;
  std::size_t aside_start_ = 0;
  std::size_t negated_until_ = 0;
  std::size_t condition_end_ = 0;
  int scope_item_ = 0;
  int negators_ = 0;
  bool covers_list_ = false;
  bool presenting_ = false;
  bool scope_leads_clause_ = false;
  bool scope_in_brackets_ = false;
  bool in_brackets_ = false;
};

}  // namespace

void mark_context(MarkedText& text, const knowledge::Language& language) {
  for (const Sentence& sentence : text.sentences) ContextMarker{text, sentence, language}.run();
}

}  // namespace noso::text
