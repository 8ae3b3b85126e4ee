#include "text/demographics.h"

#include "clinical/strings.h"
#include "text/counts.h"
#include "text/gestation.h"

namespace noso::text {
namespace {

using knowledge::Language;

constexpr double days_in_a_year = 365.25;
constexpr double oldest_age = 125;

std::optional<Sex> sex_letter(const MarkedText& text, std::size_t at) {
  const auto ends = [&](std::string_view letter) {
    return text.is(at, letter) || text.is(at, "yo" + std::string{letter}) || text.is(at, "y" + std::string{letter});
  };
  if (ends("m")) return Sex::male;
  return ends("f") ? std::optional{Sex::female} : std::nullopt;
}

struct AgeAndSex {
  double years = 0;
  std::optional<Sex> sex;
  std::size_t end = 0;  // Past "old" or "yo"
};

// As `span_at`, with "3 1/2 years", "2 years 3 months old", "6 m/o" and the British "6/12" and "3/52".
std::optional<Count> age_span_at(const MarkedText& text, std::size_t at, const Language& language) {
  auto count = count_at(text, at, language);
  if (!count) return std::nullopt;
  const std::size_t end = count->end;
  if (text.is(end, "m") && text.is(end + 1, "/") && text.is(end + 2, "o"))
    return Count{count->value * days_in_a_year / 12, end + 1};
  if (text.is(end, "/") && (text.is(end + 1, "12") || text.is(end + 1, "52")) && !text.is(end + 2, "/"))
    return Count{count->value * (text.is(end + 1, "12") ? days_in_a_year / 12 : 7), end + 2};
  const std::size_t half = past_hyphen(text, end);
  if ((text.is(half, "1") && text.is(half + 1, "/") && text.is(half + 2, "2")) ||
      (text.is(half, "and") && text.is(half + 1, "a") && text.is(half + 2, "half")))
    count = Count{count->value + 0.5, half + 3};
  const std::size_t period = past_hyphen(text, count->end);
  const auto days = days_in(text, period, language);
  if (!days) return std::nullopt;
  const bool joined = text.is(period + 1, "and") || text.is(period + 1, ",") || text.is(period + 1, "-");
  const auto rest = span_at(text, period + (joined ? 2 : 1), language);
  if (rest && rest->value < *days && text.is(past_hyphen(text, rest->end), "old"))
    return Count{(count->value * *days) + rest->value, rest->end};
  return Count{count->value * *days, period + 1};
}

// "Age 45", but not "at age 12" or "bone age 8".
bool has_age_label(const MarkedText& text, std::size_t at) {
  const std::size_t label = text.is(at - 1, ":") ? at - 2 : at - 1;
  return (text.is(label, "age") || text.is(label, "aged")) && !text.is(label - 1, "at") && !text.is(label - 1, "the") &&
         !text.is(label - 1, "since") && !text.is(label - 1, Cue::gestation) &&
         (!text.is(label - 1, Cue::lab_qualifier) || text.tokens[label - 1].text.size() == 1);
}

std::optional<AgeAndSex> age_with_period(const MarkedText& text, const Sentence& sentence, std::size_t at,
                                         const Count& span) {
  const std::size_t next = past_hyphen(text, span.end);
  const bool abbreviated =
      text.is(next + 1, "o") && (text.is(span.end - 1, "y") ||
                                 (text.is(next, "/") && (text.is(span.end - 1, "m") || text.is(span.end - 1, "d"))));
  const bool when = text.is(at - 1, "was") || text.is(at - 1, "at") || text.is(at - 1, "since");
  const bool old = (text.is(next, "old") || (text.is(next, "of") && text.is(next + 1, "age"))) && !when;
  const bool leads =
      at <= sentence.begin + 1 && (text.is_any(next, {Cue::male, Cue::female}) || sex_letter(text, next));
  if (!old && !abbreviated && !leads && !has_age_label(text, at)) return std::nullopt;
  const std::size_t after = abbreviated ? next + 2 : next + (old ? 1 : 0);
  return AgeAndSex{span.value / days_in_a_year, sex_letter(text, text.is(after, ".") ? after + 1 : after), after};
}

std::optional<AgeAndSex> age_at(const MarkedText& text, const Sentence& sentence, std::size_t at,
                                const Language& language) {
  if (const auto span = age_span_at(text, at, language)) return age_with_period(text, sentence, at, *span);
  const auto count = text.is(at, TokenKind::number) ? count_at(text, at, language) : std::nullopt;
  if (!count) return std::nullopt;
  const std::size_t next = text.is(count->end, "/") ? count->end + 1 : past_hyphen(text, count->end);
  if (text.is(next, "yo")) return AgeAndSex{count->value, sex_letter(text, next + 1), next + 1};
  // Anywhere but at the start, or as "67M with", "101F" is a temperature and "16F" a catheter.
  const bool opens_note = sentence.begin == text.sentences.front().begin && at <= sentence.begin + 2 &&
                          (at == sentence.begin || text.is_any(sentence.begin, {Cue::patient, Cue::opens_item}));
  const bool opens_story = at == sentence.begin && count->value < 95 &&
                           (text.is(next + 1, "with") || text.is_any(next + 1, {Cue::present, Cue::past}));
  if ((opens_note || opens_story) && (sex_letter(text, next) || text.is_any(next, {Cue::male, Cue::female})))
    return AgeAndSex{count->value, sex_letter(text, next), next};
  return has_age_label(text, at) ? std::optional{AgeAndSex{count->value, std::nullopt, at}} : std::nullopt;
}

// "Lives with his 80-year-old mother" and "has a 3-week-old wound", but not "this is a 72-year-old grandmother".
bool is_anothers_age(const MarkedText& text, std::size_t start, std::size_t at, const AgeAndSex& found) {
  const bool names_sex = found.sex || text.is_any(found.end, {Cue::male, Cue::female});
  if (text.is(at - 1, "a") && text.is(at - 2, "has") && !names_sex) return true;
  if (!text.is_any(found.end + (names_sex ? 1 : 0), {Cue::relative, Cue::other_person})) return false;
  if (text.is_any(at - 1, {Cue::male_pronoun, Cue::female_pronoun})) return true;
  return at > start + 3 && !text.is(at - 1, "this") && !text.is(at - 2, Cue::copula) && !text.is(at - 3, Cue::copula);
}

// "Appendectomy age 12" dates an event, where "child aged 5" and "Ann Lee age 45" give the patient's age.
bool dates_an_event(const MarkedText& text, std::size_t at, const Language& language) {
  if ((!text.is(at - 1, "age") && !text.is(at - 1, "aged")) || text.tokens[at - 1].capitalized) return false;
  const std::size_t event = text.is(at - 2, "(") ? at - 3 : at - 2;
  if (!text.is(event, TokenKind::word) || text.marks[event].cues != 0) return false;
  const Token& token = text.tokens[event];
  const bool is_surname = token.capitalized && !token.all_capitals && text.is(event - 1, TokenKind::word);
  if (is_surname || language.cues.find("the " + token.text) != no_id) return false;
  const words::Normalizer normalizer{language.lexicon};
  return std::ranges::any_of(normalizer.words(std::span{text.tokens}.subspan(event, 1)), [&](const words::Word& word) {
    const Id id = language.word_ids.find(word.text);
    return id != no_id && !language.words[id].is_narrative;
  });
}

std::optional<Sex> sex_beside(const MarkedText& text, const AgeAndSex& found) {
  if (found.sex || !text.is_any(found.end, {Cue::male, Cue::female})) return found.sex;
  return text.is(found.end, Cue::male) ? Sex::male : Sex::female;
}

// In "a 30-year-old woman brings her son", the patient comes after the verb.
std::size_t patient_start(const MarkedText& text) {
  const Sentence& first = text.sentences.front();
  for (std::size_t at = first.begin; at < first.end; ++at) {
    if (text.is(at, "brings") || text.is(at, "bring")) return at;
  }
  return first.begin;
}

void read_age(const MarkedText& text, std::size_t start, const Language& language, PatientProfile& patient) {
  for (const Sentence& sentence : text.sentences) {
    for (std::size_t at = std::max(start, sentence.begin); at < sentence.end && !patient.age; ++at) {
      if (text.marks[at].person != Person::patient || text.marks[at].past) continue;
      if (text.is(at, Cue::newborn) && &sentence == text.sentences.data()) patient.age = 1 / days_in_a_year;
      const auto found = age_at(text, sentence, at, language);
      if (!found || found->years > oldest_age || dates_an_event(text, at, language)) continue;
      const bool is_brought = start > sentence.begin;
      if (!is_brought && is_anothers_age(text, start, at, *found)) {
        at = std::max(at + 1, found->end) - 1;
        continue;
      }
      patient.age = round_to_digits(found->years, 4);
      if (!patient.sex) patient.sex = sex_beside(text, *found);
    }
  }
}

std::optional<Sex> read_sex(const MarkedText& text, std::size_t start, bool is_infant) {
  int she_less_he = 0;
  for (std::size_t at = start; at < text.tokens.size(); ++at) {
    if ((text.is(at - 2, "sex") || text.is(at - 2, "gender")) && text.is(at - 1, ":") && sex_letter(text, at))
      return sex_letter(text, at);
    if (start > 0 && (text.is(at, "son") || text.is(at, "daughter")))
      return text.is(at, "son") ? Sex::male : Sex::female;
    if (text.marks[at].person != Person::patient) continue;
    // The woman in a newborn's story is its mother.
    const bool is_mother = is_infant && text.is(at, Cue::female) && !text.is(at, "girl") && !text.is(at, "female");
    const bool early = at < start + 30 || text.is(at - 1, ":");
    if (early && !is_mother && !text.is(at + 1, Cue::other_person) && text.is_any(at, {Cue::male, Cue::female})) {
      return text.is(at, Cue::male) ? Sex::male : Sex::female;
    }
    if (text.is(at, Cue::female_pronoun)) ++she_less_he;
    if (text.is(at, Cue::male_pronoun)) --she_less_he;
  }
  if (she_less_he == 0 || is_infant) return std::nullopt;
  return she_less_he > 0 ? Sex::female : Sex::male;
}

}  // namespace

void read_demographics(MarkedText& text, const Language& language, PatientProfile& patient) {
  if (text.sentences.empty()) return;
  for (std::size_t at = 0; at < text.tokens.size(); ++at) {
    const auto span = text.is(at, TokenKind::number) ? span_at(text, at, language) : std::nullopt;
    if (!span || !text.is(past_hyphen(text, span->end), "old")) continue;
    for (std::size_t i = at; i <= past_hyphen(text, span->end); ++i) text.marks[i].taken = true;
  }
  const std::size_t start = patient_start(text);
  read_age(text, start, language, patient);
  if (!patient.sex)
    patient.sex = read_sex(text, start == text.sentences.front().begin ? 0 : start, patient.age.value_or(1) < 0.1);
  const double age = patient.age.value_or(30);
  if (patient.sex == Sex::male || age < 10 || age > 60) return;
  const bool is_woman = patient.sex == Sex::female && patient.age.has_value();
  for (const Sentence& sentence : text.sentences) {
    if (!patient.gestation_weeks) patient.gestation_weeks = read_gestation(text, sentence, language, is_woman);
  }
}

}  // namespace noso::text
