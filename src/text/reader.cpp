#include "text/reader.h"

#include <fmt/format.h>

#include "clinical/strings.h"
#include "text/context.h"
#include "text/corrections.h"
#include "text/demographics.h"
#include "text/duration.h"
#include "text/lab_scanner.h"
#include "text/matcher.h"

namespace noso::text {
namespace {

using knowledge::Knowledge;

// Pregnancy changes reference ranges, so it is the one finding that the engine knows by name.
constexpr std::string_view pregnancy = "pregnant";

// Turns byte offsets into code points, quickly for offsets near the last one asked.
class CodePoints {
 public:
  explicit CodePoints(std::string_view text) : text_{text} {}

  std::size_t at(std::size_t byte) {
    for (; byte_ < byte; ++byte_) count_ += starts_character(byte_);
    while (byte_ > byte) count_ -= starts_character(--byte_);
    return count_;
  }

 private:
  [[nodiscard]] std::size_t starts_character(std::size_t byte) const {
    return (static_cast<unsigned char>(text_[byte]) & 0xC0U) == 0x80U ? 0 : 1;
  }

  std::string_view text_;
  std::size_t byte_ = 0;
  std::size_t count_ = 0;
};

class CaseReader {
 public:
  CaseReader(const Case& given, const Knowledge& knowledge)
      : knowledge_{knowledge}, normalizer_{knowledge.language.lexicon}, corrections_{given.corrections} {
    reading_.patient = given.patient;
    reading_.results = given.results;
    for (const Passage& passage : passages_of(given)) read(passage);
    settle_pregnancy();
    reading_.warnings = corrections_.unused();
  }

  Reading take() { return std::move(reading_); }

 private:
  void read(const Passage& passage) {
    MarkedText text = mark_up(passage, knowledge_.language);
    mark_context(text, knowledge_.language);
    read_demographics(text, knowledge_.language, reading_.patient);
    ScannedLabs labs = scan_labs(text, passage.field, knowledge_);
    for (LabEntry& entry : labs.entries) entry.follow_up = passage.follow_up;
    reading_.results.insert(reading_.results.end(), labs.entries.begin(), labs.entries.end());
    std::ranges::stable_sort(labs.mentions, {}, &Mention::first_token);
    auto stated = labs.mentions.begin();
    CodePoints offsets{passage.text};
    for (const Sentence& sentence : text.sentences) {
      SentenceReading found = match_sentence(text, sentence, normalizer_, knowledge_);
      for (; stated != labs.mentions.end() && stated->first_token < sentence.end; ++stated) {
        std::erase_if(found.mentions, [&](const Mention& other) { return other.finding == stated->finding; });
        found.mentions.push_back(*stated);
      }
      std::ranges::stable_sort(found.mentions, {}, &Mention::first_token);
      note_unread(text, sentence, found);
      corrections_.apply(found, passage.field, knowledge_,
                         [&](std::size_t token) { return offsets.at(text.tokens[token].begin); });
      note_complaint(text, sentence, passage, found);
      for (Mention& mention : found.mentions) add(std::move(mention), text, passage, offsets);
      reading_.tests_done.insert(reading_.tests_done.end(), found.tests.begin(), found.tests.end());
      reading_.normal_tests.insert(reading_.normal_tests.end(), found.normal_tests.begin(), found.normal_tests.end());
      reading_.words.insert(reading_.words.end(), found.words.begin(), found.words.end());
    }
  }

  // The first sentence with a symptom is why the patient came. Items of a list have no such order.
  void note_complaint(const MarkedText& text, const Sentence& sentence, const Passage& passage,
                      SentenceReading& found) {
    const bool has_symptom = std::ranges::any_of(found.mentions, [&](const Mention& mention) {
      const FindingType type = knowledge_.findings[mention.finding].type;
      return mention.fit == Fit::whole && mention.status == Status::present && mention.subject == Subject::patient &&
             mention.timing == Timing::current && (type == FindingType::symptom || type == FindingType::sign);
    });
    bool tells_onset = false;
    for (std::size_t at = sentence.begin; at < sentence.end; ++at) tells_onset |= text.is(at, "symptoms");
    if (!has_symptom && !tells_onset) return;
    const bool listed = passage.field.ends_with(']');
    const auto days = read_duration(text, sentence, knowledge_.language);
    auto& duration = reading_.patient.duration_days;
    if (days && (!duration || (listed && duration_is_listed_ && *days > *duration))) {
      duration = days;
      duration_is_listed_ = listed;
    }
    if (has_complaint_ || listed || !has_symptom) return;
    has_complaint_ = true;
    for (Mention& mention : found.mentions) mention.is_complaint = mention.timing == Timing::current;
    for (NoteWord& word : found.words) word.is_complaint = !word.past;
  }

  [[nodiscard]] bool has_content(const MarkedText& text, std::size_t begin, std::size_t end) const {
    return std::ranges::any_of(normalizer_.words(std::span{text.tokens}.subspan(begin, end - begin)),
                               [&](const words::Word& word) {
                                 const Id id = knowledge_.language.word_ids.find(word.text);
                                 return text.marks[begin + word.first_token].cues == 0 &&
                                        (id == no_id || !knowledge_.language.words[id].is_narrative);
                               });
  }

  void note_unread(const MarkedText& text, const Sentence& sentence, const SentenceReading& found) {
    if (sentence.section == Section::plan || !found.normal_tests.empty()) return;
    for (std::size_t begin = sentence.begin; begin < sentence.end;) {
      std::size_t end = begin + 1;
      bool read = false;
      while (end < sentence.end && !text.is(end, ",") && !text.is(end, Cue::ends_clause)) ++end;
      for (std::size_t at = begin; at < end; ++at) {
        read |= text.marks[at].taken || text.is_any(at, {Cue::normal, Cue::male, Cue::female});
      }
      // "45F", "45 yo M"
      read |= end <= begin + 3 && reading_.patient.age && to_number(text.tokens[begin].text) == reading_.patient.age;
      read |= std::ranges::any_of(found.mentions, [&](const Mention& mention) {
        return mention.fit != Fit::partial && mention.first_token < end && mention.end_token > begin;
      });
      if (!read && has_content(text, begin, end))
        reading_.unread_text.emplace_back(text.between(text.is(begin, ",") ? begin + 1 : begin, end));
      begin = end;
    }
  }

  void add(Mention mention, const MarkedText& text, const Passage& passage, CodePoints& offsets) {
    const knowledge::FindingEntry& entry = knowledge_.findings[mention.finding];
    mention.text = text.between(mention.first_token, mention.end_token);
    if (mention.fit == Fit::whole) {
      const std::size_t start = offsets.at(text.tokens[mention.first_token].begin);
      reading_.findings.push_back({entry.name, entry.type, mention.text, mention.status, mention.subject,
                                   mention.timing, passage.field, start,
                                   offsets.at(text.tokens[mention.end_token - 1].end)});
    }
    const bool in_history_list = passage.section == Section::past && mention.first_token == 0;
    if (entry.name == pregnancy && mention.fit != Fit::partial && mention.subject == Subject::patient &&
        (mention.timing == Timing::current || in_history_list) && mention.status != Status::uncertain) {
      said_pregnant_ = mention.status == Status::present;
    }
    reading_.mentions.push_back(std::move(mention));
  }

  void settle_pregnancy() {
    PatientProfile& patient = reading_.patient;
    if (!patient.pregnant) patient.pregnant = patient.gestation_weeks ? true : said_pregnant_;
    if (patient.pregnant == true && (patient.sex == Sex::male || patient.age.value_or(30) < 8))
      patient.pregnant.reset();
    if (patient.pregnant == true && !patient.sex) patient.sex = Sex::female;
    if (patient.pregnant != true) patient.gestation_weeks.reset();
    if (patient.pregnant != true) return;
    Mention mention;
    mention.finding = knowledge_.finding_names.find(pregnancy);
    mention.text = pregnancy;
    if (mention.finding != no_id) reading_.mentions.push_back(std::move(mention));
  }

  const Knowledge& knowledge_;
  words::Normalizer normalizer_;
  Corrections corrections_;
  Reading reading_;
  std::optional<bool> said_pregnant_;
  bool has_complaint_ = false;
  bool duration_is_listed_ = false;
};

}  // namespace

Reading read_case(const Case& given, const Knowledge& knowledge) { return CaseReader{given, knowledge}.take(); }

}  // namespace noso::text
