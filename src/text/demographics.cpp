#include "text/demographics.h"

#include "clinical/strings.h"

namespace noso::text {
namespace {

using knowledge::Language;

constexpr double days_in_a_year = 365.25;
constexpr double oldest_age = 125;

struct Count {
  double value = 0;
  std::size_t end = 0;
};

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

// A count and its period, in days: "3-week".
std::optional<Count> span_at(const MarkedText& text, std::size_t at, const Language& language) {
  const auto count = count_at(text, at, language);
  if (!count) return std::nullopt;
  const std::size_t period = past_hyphen(text, count->end);
  const auto days = days_in(text, period, language);
  return days ? std::optional{Count{count->value * *days, period + 1}} : std::nullopt;
}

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

// Of a woman, "27w6d" needs no word to say that it is a gestation.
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
