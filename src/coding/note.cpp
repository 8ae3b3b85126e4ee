#include "coding/note.h"

#include "coding/bygones.h"
#include "text/context.h"
#include "text/demographics.h"

namespace noso::coding {
namespace {

using knowledge::Cue;
using words::TokenKind;

std::size_t code_points(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; }));
}

// After the last comma before `limit`, or else before a word that opens a statement.
std::size_t cut_between(std::size_t earliest, std::size_t limit, const text::MarkedText& text) {
  for (std::size_t at = limit; at > earliest; --at) {
    if (text.is(at - 1, ",")) return at;
  }
  for (std::size_t at = limit; at > earliest; --at) {
    if (text.is_any(at, {Cue::ends_clause, Cue::ends_scope, Cue::joins})) return at;
  }
  return limit;
}

// The mentions of a sentence are compared with each other, so text without stops is taken in pieces. Its marks stay.
void cut_long_sentences(text::MarkedText& text) {
  constexpr std::size_t most_tokens = 300;
  std::vector<text::Sentence> pieces;
  for (text::Sentence rest : text.sentences) {
    while (rest.end - rest.begin > most_tokens) {
      const std::size_t cut = cut_between(rest.begin + (most_tokens / 2), rest.begin + most_tokens, text);
      pieces.push_back(rest);
      pieces.back().end = cut;
      rest = {cut, rest.end, rest.section};
    }
    pieces.push_back(rest);
  }
  text.sentences = std::move(pieces);
}

}  // namespace

Note::Note(std::string text, PatientProfile patient, const CodingOptions& options, const Codebook& book,
           const knowledge::Language& language)
    : book_{&book},
      language_{&language},
      passage_{"text", std::move(text)},
      marked_{text::mark_up(passage_, language)} {
  text::mark_context(marked_, language);
  text::read_demographics(marked_, language, patient);
  cut_long_sentences(marked_);
  std::size_t done = 0;
  for (const words::Token& token : marked_.tokens) {
    positions_.push_back((positions_.empty() ? 0 : positions_.back()) +
                         code_points(marked_.source.substr(done, token.begin - done)));
    done = token.begin;
  }
  find_cues();
  drop_inert_cues();
  widen_scopes();
  doubt_questions();
  learn_facts(patient, options);
  if (is(Fact::encounter)) pass_over(bygone_words(*this));
  read_words();
}

std::size_t Note::sentence_of(std::size_t token) const {
  const auto after = std::ranges::upper_bound(marked_.sentences, token, {}, &text::Sentence::end);
  return std::min(static_cast<std::size_t>(after - marked_.sentences.begin()), marked_.sentences.size() - 1);
}

void Note::find_cues() {
  const auto& tokens = marked_.tokens;
  for (std::size_t start = 0; start < tokens.size() && !marked_.sentences.empty(); ++start) {
    const text::Mark& mark = marked_.marks[start];
    std::string key;
    for (std::size_t at = start; at < tokens.size() && (at == start || book_->cues.has_prefix(key)); ++at) {
      if (at > start && tokens[at].text == "-") continue;
      key += tokens[at].text;
      // A phrase that holds its own negator, such as "no evidence of recurrence", is affirmed as it stands.
      bool self_denying = false;
      for (std::size_t i = start; i <= at; ++i)
        self_denying |= marked_.is_any(i, {Cue::negates_next, Cue::denies_next, Cue::negates_previous});
      const bool denied = mark.status == Status::absent && !self_denying;
      for (const NamedId& cue : book_->cues.find_all(key))
        cues_.push_back(
            {cue.id, {start, at + 1}, sentence_of(start), denied, !denied && mark.person == text::Person::patient});
      key += ' ';
    }
  }
  std::ranges::stable_sort(cues_, {}, &CueHit::cue);
}

// A guideline's own phrases stay.
void Note::drop_inert_cues() {
  std::vector<std::size_t> inert_until(marked_.tokens.size());
  for (const CueHit& hit : cues(CodeCue::inert)) {
    for (std::size_t at = hit.span.begin; at < hit.span.end; ++at)
      inert_until[at] = std::max(inert_until[at], hit.span.end);
  }
  std::erase_if(cues_, [&](const CueHit& hit) {
    return hit.cue < static_cast<Id>(CodeCue::count) && hit.span.end <= inert_until[hit.span.begin];
  });
}

// A plan names many conditions that the patient does not have, in lists that the reader's own scopes stop short of.
void Note::widen_scopes() {
  const auto each_mark = [&](const CueHit& hit, bool forwards, const auto& change) {
    const text::Sentence& sentence = marked_.sentences[hit.sentence];
    const text::Mark from = marked_.marks[hit.span.begin];
    for (std::size_t at = forwards ? hit.span.end : sentence.begin; at < (forwards ? sentence.end : hit.span.begin);
         ++at) {
      text::Mark& mark = marked_.marks[at];
      if (mark.clause == from.clause && (forwards || mark.item == from.item)) change(mark);
    }
  };
  for (const CueHit& hit : cues(CodeCue::not_had))
    each_mark(hit, true, [](text::Mark& mark) { mark.hypothetical = true; });
  for (const CueHit& hit : cues(CodeCue::not_had_before))
    each_mark(hit, false, [](text::Mark& mark) { mark.hypothetical = true; });
  for (const CueHit& hit : cues(CodeCue::doubted_list))
    each_mark(hit, true,
              [](text::Mark& mark) { mark.status = mark.status == Status::present ? Status::uncertain : mark.status; });
  for (CueHit& hit : cues_) {
    if (hit.cue == static_cast<Id>(CodeCue::subsequent) && says(CodeCue::future, hit.sentence) != nullptr &&
        says(CodeCue::future, hit.sentence)->span > hit.span)
      hit.is_real = false;
  }
}

// The short phrase before a question mark is uncertain, unless the next line answers yes.
void Note::doubt_questions() {
  constexpr std::size_t most_doubted = 6;
  for (std::size_t index = 0; index < marked_.sentences.size(); ++index) {
    const text::Sentence& sentence = marked_.sentences[index];
    if (!marked_.is(sentence.end, "?") ||
        (index + 1 < marked_.sentences.size() && marked_.is(marked_.sentences[index + 1].begin, Cue::answers_yes)))
      continue;
    const auto divides = [&](std::size_t at) {
      const bool is_hyphen = marked_.is_attached(at) && marked_.is_attached(at + 1);
      return (marked_.is(at, TokenKind::mark) && !is_hyphen) ||
             marked_.is_any(at, {Cue::joins, Cue::ends_scope, Cue::ends_clause}) ||
             std::ranges::any_of(cues_in(CodeCue::links, index),
                                 [&](const CueHit& hit) { return hit.span.begin == at; });
    };
    std::size_t begin = sentence.end;
    while (begin > sentence.begin && !divides(begin - 1)) --begin;
    if (sentence.end - begin > most_doubted) continue;
    for (std::size_t at = begin; at < sentence.end; ++at) {
      if (marked_.marks[at].status == Status::present) marked_.marks[at].status = Status::uncertain;
    }
  }
}

std::span<const CueHit> Note::cues(Id cue) const { return std::ranges::equal_range(cues_, cue, {}, &CueHit::cue); }

std::span<const CueHit> Note::cues_in(Id cue, std::size_t sentence) const {
  const std::span<const CueHit> hits = cues(cue);
  return std::ranges::equal_range(hits, sentence, {}, &CueHit::sentence);
}

const CueHit* Note::says(CodeCue cue, std::optional<std::size_t> sentence) const {
  const std::span<const CueHit> hits = sentence ? cues_in(cue, *sentence) : cues(cue);
  const auto found = std::ranges::find_if(hits, &CueHit::is_real);
  return found == hits.end() ? nullptr : &*found;
}

std::optional<Span> Note::long_ago_at(std::size_t token) const {
  if (marked_.is(token, "in") && marked_.is(token + 1, TokenKind::number)) {
    const std::string& year = marked_.tokens[token + 1].text;
    if (year.size() == 4 && (year.starts_with("19") || year.starts_with("20"))) return Span{token, token + 2};
  }
  for (const CueHit& hit : cues_in(CodeCue::long_ago, sentence_of(token))) {
    if (hit.span.begin != token) continue;
    // "In the past week" is no such time.
    const bool goes_on = marked_.is(hit.span.end - 1, "past") &&
                         (marked_.is(hit.span.end, TokenKind::word) || marked_.is(hit.span.end, TokenKind::number));
    if (!goes_on) return hit.span;
  }
  return std::nullopt;
}

bool Note::follows_now(std::size_t token) const {
  constexpr std::size_t reach = 3;
  for (std::size_t at = token - std::min(token, reach); at < token; ++at) {
    if (marked_.is(at, Cue::present) && sentence_of(at) == sentence_of(token)) return true;
  }
  return false;
}

// The first word of a pregnancy or of the weeks after one decides, unless a later one is said of today.
bool Note::tells_of_pregnancy() const {
  const CueHit* first = says(CodeCue::pregnant);
  if (first == nullptr) return false;
  const bool has_delivered = std::ranges::any_of(cues(CodeCue::postpartum), [&](const CueHit& hit) {
    const text::Mark& mark = marked_.marks[hit.span.begin];
    return hit.is_real && !mark.past && !mark.hypothetical && !is_bygone(hit, *this) &&
           (hit.span < first->span || (is(Fact::outpatient) && follows_now(hit.span.begin)));
  });
  return std::ranges::any_of(cues(CodeCue::pregnant), [&](const CueHit& hit) {
    const text::Mark& mark = marked_.marks[hit.span.begin];
    return hit.is_real && !mark.past && !mark.hypothetical &&
           ((&hit == first && !has_delivered) || follows_now(hit.span.begin)) && !long_ago_at(hit.span.end) &&
           (!marked_.is(hit.span.end, TokenKind::word) || !long_ago_at(hit.span.end + 1));
  });
}

// No guideline's phrase may use these words either, unless it says itself that they have healed.
void Note::pass_over(const std::vector<Span>& spans) {
  if (spans.empty()) return;
  std::vector<bool> is_passed(marked_.tokens.size());
  for (const Span span : spans) {
    for (std::size_t at = span.begin; at < span.end; ++at) {
      marked_.marks[at].taken = true;
      is_passed[at] = true;
    }
  }
  for (CueHit& hit : cues_) {
    if (hit.cue < static_cast<Id>(CodeCue::count) || (!is_passed[hit.span.begin] && !is_passed[hit.span.end - 1]))
      continue;
    hit.is_real &= std::ranges::any_of(cues_in(CodeCue::healed, hit.sentence),
                                       [&](const CueHit& healed) { return healed.span.overlaps(hit.span); });
  }
}

void Note::read_words() {
  std::vector<std::size_t> segments(marked_.tokens.size());
  for (const CueHit& link : cues(CodeCue::links)) segments[link.span.begin] = 1;
  std::size_t count = 0;
  for (std::size_t at = 0; at < segments.size(); ++at) {
    const bool divides = marked_.is(at, ",") || marked_.is(at, "(") || marked_.is(at, ")") || marked_.is(at, ":") ||
                         marked_.is_any(at, {Cue::joins, Cue::closes_list, Cue::ends_clause});
    if (divides || segments[at] == 1) ++count;
    segments[at] = count;
  }
  const WordReader reader{book_->rules};
  for (const text::Sentence& sentence : marked_.sentences) {
    std::vector<PlacedWord> stated = reader.read(marked_.source, marked_.tokens, sentence.begin, sentence.end);
    std::erase_if(stated, [&](const PlacedWord& word) { return marked_.marks[word.first_token].taken; });
    std::vector<NoteWord>& own = words_.emplace_back();
    const auto add = [&](const PlacedWord& word, bool is_implied) {
      const text::Mark& mark = marked_.marks[word.first_token];
      own.push_back({word, segments[word.first_token], mark.status == Status::absent, is_implied,
                     mark.hypothetical || mark.person != text::Person::patient, mark.status == Status::uncertain});
    };
    for (const PlacedWord& word : stated) add(word, false);
    for (const PlacedWord& word : reader.implied_by(stated)) add(word, true);
  }
}

void Note::learn_facts(const PatientProfile& patient, const CodingOptions& options) {
  learn(options.all_mentions ? Fact::all_mentions : Fact::encounter);
  const CueHit* admitted = says(CodeCue::inpatient);
  const CueHit* visiting = says(CodeCue::outpatient);
  const bool seems_admitted =
      admitted != nullptr && (visiting == nullptr || admitted->span < visiting->span ||
                              cues(CodeCue::inpatient).size() >= cues(CodeCue::outpatient).size());
  learn(options.setting == Setting::inpatient || (options.setting == Setting::unknown && seems_admitted)
            ? Fact::inpatient
            : Fact::outpatient);
  if (patient.sex == Sex::male) learn(Fact::male);
  if (patient.sex == Sex::female) learn(Fact::female);
  constexpr double neonatal_years = 29 / 365.25;
  const bool newborn = patient.age ? *patient.age < neonatal_years : says(CodeCue::newborn) != nullptr;
  if (newborn) learn(Fact::newborn);
  learn(newborn || patient.age.value_or(40) < 18 ? Fact::child : Fact::adult);
  if (patient.age) learn(Fact::age_given);
  if (patient.age.value_or(0) >= 65) learn(Fact::over_64);
  if (patient.pregnant.value_or(tells_of_pregnancy()) && !newborn && !is(Fact::male) && patient.age.value_or(30) > 9)
    learn(Fact::pregnant);
}

std::optional<Measure> Note::measure(const Scale& scale) const {
  if (scale.in_pregnancy && !is(Fact::pregnant)) return std::nullopt;
  const auto is_no_measure = [&](Span span) {
    return std::ranges::any_of(cues(CodeCue::not_measure), [&](const CueHit& hit) {
      return hit.span.end == span.begin || hit.span.begin == span.end;
    });
  };
  const auto read = [&](std::size_t at, Span cue) -> std::optional<Measure> {
    if (at >= marked_.tokens.size()) return std::nullopt;
    const Id spelt = marked_.tokens[at].text.size() > 2 ? language_->numbers.find(marked_.tokens[at].text) : no_id;
    const auto value = spelt == no_id ? to_number(marked_.tokens[at].text) : static_cast<double>(spelt);
    const Span span = cue.with({at, at + 1});
    if (!value || scale.steps.empty() || *value < scale.steps.front() || (at < cue.begin && is_no_measure(span)))
      return std::nullopt;
    return Measure{static_cast<std::size_t>(std::ranges::upper_bound(scale.steps, *value) - scale.steps.begin()) - 1,
                   span};
  };
  // The first counts, unless a later one is plainly today's.
  std::optional<Measure> best;
  bool is_settled = false;
  const auto consider = [&](const std::optional<Measure>& found, bool is_current) {
    if (!found || is_settled || (best && !is_current)) return;
    best = found;
    is_settled = is_current;
  };
  for (const CueHit& hit : cues(scale.before)) {
    std::size_t at = hit.span.end;
    while (at < hit.span.end + 2 && !marked_.is(at, TokenKind::number)) ++at;
    if (marked_.is(at, TokenKind::number)) consider(read(at, hit.span), follows_now(at));
  }
  for (const CueHit& hit : cues(scale.after)) {
    const std::size_t at = hit.span.begin - (marked_.is(hit.span.begin - 1, "-") ? 2 : 1);
    const std::optional<Measure> found = read(at, hit.span);
    const bool is_todays =
        found && scale.in_pregnancy && follows_now(at) && says(CodeCue::pregnant, hit.sentence) != nullptr;
    consider(found, is_todays);
  }
  return best;
}

Quote Note::quote(Span span) const {
  const std::string_view quoted = text_of(span);
  return {std::string{quoted}, positions_[span.begin], positions_[span.begin] + code_points(quoted)};
}

std::optional<Span> Note::locate(std::string_view written) const {
  std::optional<Span> found;
  // A model may change a quote's case, wrap it in marks or end it with a stop.
  const std::string source = lower(marked_.source);
  const std::size_t first_letter = std::min(written.find_first_not_of(" \n\"'."), written.size());
  const std::string quoted =
      lower(written.substr(first_letter, written.find_last_not_of(" \n\"'.") + 1 - first_letter));
  for (std::size_t at = quoted.empty() ? std::string_view::npos : source.find(quoted); at != std::string_view::npos;
       at = source.find(quoted, at + 1)) {
    const auto first = std::ranges::upper_bound(marked_.tokens, at, {}, &words::Token::end);
    const auto end = std::ranges::lower_bound(marked_.tokens, at + quoted.size(), {}, &words::Token::begin);
    if (first >= end || first->begin < at || (end - 1)->end > at + quoted.size()) continue;
    found = Span{static_cast<std::size_t>(first - marked_.tokens.begin()),
                 static_cast<std::size_t>(end - marked_.tokens.begin())};
    if (marked_.marks[found->end - 1].status != Status::absent) break;
  }
  return found;
}

}  // namespace noso::coding
