#include "coding/bygones.h"

namespace noso::coding {
namespace {

using knowledge::Cue;
using words::TokenKind;

// A word that can be part of a condition's name.
bool is_naming_word(std::size_t at, const Note& note) {
  const text::MarkedText& text = note.text();
  return text.is(at, TokenKind::word) && text.tokens[at].text.size() > 1 &&
         !text.is_any(at, {Cue::joins, Cue::ends_scope, Cue::ends_clause, Cue::present}) &&
         !std::ranges::binary_search(note.book().rules.ignored, hash_of(text.tokens[at].text));
}

// The cue that stands before a hit with only the rest of its name between; null if there is none.
const CueHit* cue_leading(CodeCue cue, const CueHit& hit, const Note& note) {
  constexpr std::size_t longest_name = 4;
  for (const CueHit& before : note.cues_in(cue, hit.sentence)) {
    if (!before.is_real || before.span.end > hit.span.begin || before.span.end + longest_name < hit.span.begin)
      continue;
    std::size_t at = before.span.end;
    if (note.text().is(at, "a") || note.text().is(at, "an")) ++at;
    while (at < hit.span.begin && is_naming_word(at, note)) ++at;
    if (at == hit.span.begin) return &before;
  }
  return nullptr;
}

// As "the ulcer of the heel has healed" does, and "an ulcer over the healed scar" does not.
bool ends_as_healed(const CueHit& ulcer, const Note& note) {
  constexpr std::size_t reach = 7;
  const text::MarkedText& text = note.text();
  return std::ranges::any_of(note.cues_in(CodeCue::healed, ulcer.sentence), [&](const CueHit& healed) {
    if (!healed.is_real || healed.span.begin < ulcer.span.end || healed.span.begin > ulcer.span.end + reach ||
        is_naming_word(healed.span.end, note) || text.marks[healed.span.begin].hypothetical)
      return false;
    for (std::size_t at = ulcer.span.end; at < healed.span.begin; ++at) {
      const bool is_last = at + 1 == healed.span.begin;
      if (text.is(at, TokenKind::number) || text.is_any(at, {Cue::joins, Cue::ends_clause}) ||
          (text.is(at, TokenKind::mark) && !is_last))
        return false;
    }
    return true;
  });
}

// With their sides, which would pass to the next condition. What heals during a stay is still coded.
void add_healed_ulcers(const Note& note, std::vector<Span>& into) {
  const text::MarkedText& text = note.text();
  for (const CueHit& hit : note.cues(CodeCue::ulcer)) {
    const bool has_healed =
        cue_leading(CodeCue::healed, hit, note) != nullptr || (note.is(Fact::outpatient) && ends_as_healed(hit, note));
    if (!hit.is_real || !has_healed || note.says(CodeCue::returned, hit.sentence) != nullptr) continue;
    into.push_back(hit.span);
    const text::Sentence& sentence = text.sentences[hit.sentence];
    for (std::size_t at = sentence.begin; at < sentence.end; ++at) {
      if (text.marks[at].phrase == text.marks[hit.span.begin].phrase &&
          contains(note.book().special.decisive, hash_of(text.tokens[at].text)))
        into.push_back({at, at + 1});
    }
  }
}

// The words in the brackets, or after the dash, that open soon after a token; empty if there are none or many.
Span aside_after(std::size_t from, std::size_t end, bool allows_dash, const text::MarkedText& text) {
  constexpr std::size_t reach = 4;
  constexpr std::size_t longest_aside = 6;
  for (std::size_t open = from; open < std::min(end, from + reach); ++open) {
    const bool is_dash = allows_dash && text.is(open, "-") && !text.is_attached(open);
    if (!is_dash && !text.is(open, "(")) continue;
    std::size_t close = open + 1;
    for (; close < end && !text.is(close, is_dash ? "," : ")"); ++close) {
      if (text.is_any(close, {Cue::present, Cue::ends_scope}) || close > open + longest_aside) return {};
    }
    return {open + 1, close};
  }
  return {};
}

// As in "penicillin allergy (rash)". In an assessment, what follows a dash may be today's.
void add_allergy_reactions(const Note& note, std::vector<Span>& into) {
  const CueHit* assessment = note.says(CodeCue::diagnosis);
  for (const CueHit& hit : note.cues(CodeCue::allergy)) {
    const std::size_t end = note.text().sentences[hit.sentence].end;
    const bool allows_dash = assessment == nullptr || assessment->span > hit.span;
    Span aside = aside_after(hit.span.end, end, allows_dash, note.text());
    const auto is_in_aside = [&](const CueHit& reaction) { return reaction.span.overlaps(aside); };
    while (hit.is_real && std::ranges::any_of(note.cues_in(CodeCue::reaction, hit.sentence), is_in_aside)) {
      into.push_back(aside);
      aside = aside_after(aside.end + 1, end, allows_dash, note.text());
    }
  }
}

// As in "from stage 3 to stage 4". An ulcer that worsens during a stay is coded at both.
void add_earlier_stages(const Note& note, std::vector<Span>& into) {
  const text::MarkedText& text = note.text();
  const std::span<const CueHit> stages = note.cues(CodeCue::stage);
  for (std::size_t i = 1; i < stages.size(); ++i) {
    const CueHit& earlier = stages[i - 1];
    const CueHit& later = stages[i];
    if (!later.is_real || text.marks[later.span.begin].hypothetical ||
        text.marks[later.span.begin].status != Status::present ||
        (note.is(Fact::inpatient) && note.says(CodeCue::ulcer, later.sentence) != nullptr))
      continue;
    std::size_t end = earlier.span.end;
    if (text.is(end, TokenKind::word) && text.is_attached(end)) ++end;
    const Span between{text.is(end, ",") ? end + 1 : end, later.span.begin};
    if (std::ranges::count(note.cues_in(CodeCue::becomes, earlier.sentence), between, &CueHit::span) > 0)
      into.push_back({earlier.span.begin, later.span.begin});
  }
}

}  // namespace

bool is_bygone(const CueHit& hit, const Note& note) {
  const text::MarkedText& text = note.text();
  // "A two-day history of" is no past.
  const CueHit* before = cue_leading(CodeCue::bygone, hit, note);
  if (before != nullptr && (before->span.end == before->span.begin + 1 || text.marks[hit.span.begin].past)) return true;
  const std::size_t end = hit.span.end;
  if (note.long_ago_at(end)) return true;
  if (text.is(end, "of")) return text.is(end + 1, TokenKind::word) && note.long_ago_at(end + 2).has_value();
  // One word may come between, but not that of "a flare since last year" or "a flare started last year".
  return text.is(end, TokenKind::word) && !text.is(end, Cue::ends_scope) && !text.tokens[end].text.ends_with("ed") &&
         note.long_ago_at(end + 1).has_value();
}

std::vector<Span> bygone_words(const Note& note) {
  std::vector<Span> spans;
  for (const CueHit& hit : note.cues(CodeCue::episode)) {
    if (hit.is_real && is_bygone(hit, note) && note.says(CodeCue::returned, hit.sentence) == nullptr)
      spans.push_back(hit.span);
  }
  add_healed_ulcers(note, spans);
  add_allergy_reactions(note, spans);
  add_earlier_stages(note, spans);
  return spans;
}

}  // namespace noso::coding
