#pragma once

#include "clinical/strings.h"
#include "coding/codebook.h"
#include "coding/result.h"
#include "text/marked_text.h"

namespace noso::coding {

// Of tokens, from `begin` up to `end`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
  auto operator<=>(const Span&) const = default;

  [[nodiscard]] bool overlaps(Span other) const { return begin < other.end && other.begin < end; }
  [[nodiscard]] Span with(Span other) const { return {std::min(begin, other.begin), std::max(end, other.end)}; }
};

struct NoteWord : PlacedWord {
  std::size_t segment = 0;  // Counts commas, conjunctions and links such as "due to"
  bool is_denied = false;
  bool is_implied = false;
  bool is_unreal = false;  // Someone else's, or only a risk or a plan
  bool is_doubted = false;

  [[nodiscard]] Span span() const { return {first_token, last_token + 1}; }
};

struct CueHit {
  Id cue = no_id;
  Span span;
  std::size_t sentence = 0;
  bool is_denied = false;
  bool is_real = false;  // Affirmed of the patient
};

struct Measure {
  std::size_t step = 0;
  Span span;
};

// A note with its words, cues and what they say of the patient. It refers to its text, and cannot be moved.
class Note {
 public:
  Note(std::string text, PatientProfile patient, const CodingOptions& options, const Codebook& book,
       const knowledge::Language& language);
  Note(const Note&) = delete;
  Note& operator=(const Note&) = delete;
  ~Note() = default;

  [[nodiscard]] const Codebook& book() const { return *book_; }
  [[nodiscard]] const text::MarkedText& text() const { return marked_; }
  [[nodiscard]] std::size_t sentences() const { return words_.size(); }
  // In order, and then the words that those imply.
  [[nodiscard]] const std::vector<NoteWord>& words(std::size_t sentence) const { return words_[sentence]; }
  [[nodiscard]] std::size_t sentence_of(std::size_t token) const;
  [[nodiscard]] std::span<const CueHit> cues(Id cue) const;
  [[nodiscard]] std::span<const CueHit> cues(CodeCue cue) const { return cues(static_cast<Id>(cue)); }
  [[nodiscard]] std::span<const CueHit> cues_in(Id cue, std::size_t sentence) const;
  [[nodiscard]] std::span<const CueHit> cues_in(CodeCue cue, std::size_t sentence) const {
    return cues_in(static_cast<Id>(cue), sentence);
  }
  // The first that is affirmed of the patient, in one sentence or in any; null if there is none.
  [[nodiscard]] const CueHit* says(CodeCue cue, std::optional<std::size_t> sentence = {}) const;
  // The words that start at a token, if they give a time long past.
  [[nodiscard]] std::optional<Span> long_ago_at(std::size_t token) const;
  [[nodiscard]] std::optional<Measure> measure(const Scale& scale) const;

  [[nodiscard]] bool is(Fact fact) const { return contains(facts_, fact); }
  // Whether an uncertain diagnosis goes uncoded.
  [[nodiscard]] bool needs_certainty() const { return is(Fact::outpatient) && is(Fact::encounter); }
  void learn(Fact fact) { add_once(facts_, fact); }

  [[nodiscard]] std::string_view text_of(Span span) const { return marked_.between(span.begin, span.end); }
  [[nodiscard]] Quote quote(Span span) const;
  // Where a text stands in the note, preferring where it is affirmed; none if it is not there.
  [[nodiscard]] std::optional<Span> locate(std::string_view written) const;

 private:
  void find_cues();
  void drop_inert_cues();
  void widen_scopes();
  void doubt_questions();
  void pass_over(const std::vector<Span>& spans);
  void read_words();
  [[nodiscard]] bool follows_now(std::size_t token) const;
  [[nodiscard]] bool tells_of_pregnancy() const;
  void learn_facts(const PatientProfile& patient, const CodingOptions& options);

  const Codebook* book_;
  const knowledge::Language* language_;
  Passage passage_;
  text::MarkedText marked_;
  std::vector<std::vector<NoteWord>> words_;
  std::vector<CueHit> cues_;            // By cue, then by place
  std::vector<std::size_t> positions_;  // Of each token, in code points
  std::vector<Fact> facts_;
};

}  // namespace noso::coding
