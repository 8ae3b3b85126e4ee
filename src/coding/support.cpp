#include "coding/support.h"

#include <fmt/format.h>

namespace noso::coding {
namespace {

// The quoted words that the code's titles have, from its category down.
std::vector<Span> shared_words(Code code, Span quoted, const Note& note) {
  const Codebook& book = note.book();
  std::vector<Span> shared;
  for (const NoteWord& word : note.words(note.sentence_of(quoted.begin))) {
    if (!word.span().overlaps(quoted) || contains(book.special.decisive, word.word)) continue;
    for (Id entry = code.entry; book.codes.entries[entry].level >= icd::Level::category;
         entry = book.codes.entries[entry].parent) {
      if (std::ranges::any_of(book.title(entry),
                              [&](const TitleWord& one) { return one.word == word.word && one.need == Need::stated; }))
        shared.push_back(word.span());
    }
  }
  return shared;
}

const Claim* claim_of_category_at(Code code, Span quoted, const Reading& reading) {
  const icd::CodeSet& codes = reading.note().book().codes;
  const Claim* found = nullptr;
  for (const Claim& own : reading.claims()) {
    const bool is_here = std::ranges::any_of(own.evidence, [&](Span span) { return span.overlaps(quoted); });
    if (is_here && codes.category(own.code.entry) == codes.category(code.entry) &&
        (found == nullptr || (own.holds() && !found->holds())))
      found = &own;
  }
  return found;
}

std::string objection_at(Span span, Code code, const Note& note) {
  const text::Mark& mark = note.text().marks[span.begin];
  if (mark.status == Status::absent) return "the note denies it or rules it out";
  if (note.book().is_in(note.book().classes.timeless, code)) return "";
  if (mark.person != text::Person::patient) return "it is someone else's";
  if (mark.hypothetical) return "it is only a risk, a plan or a thing looked for";
  const bool is_doubted = mark.status == Status::uncertain && note.needs_certainty();
  return is_doubted ? "an uncertain diagnosis is not coded for an outpatient (guideline IV.H)" : "";
}

}  // namespace

const Claim* more_specific_than(Code code, Span quoted, const Reading& reading) {
  const Claim* own = claim_of_category_at(code, quoted, reading);
  if (own == nullptr || !own->holds()) return nullptr;
  const bool says_no_more = reading.note().book().codes.is_within(own->code.entry, code.entry) ||
                            reading.specifier().share_stated(code.entry, own->code.entry, own->place()) == 1;
  return says_no_more ? own : nullptr;
}

std::string objection_to(Code code, Span quoted, const Reading& reading) {
  const Note& note = reading.note();
  if (const Claim* own = claim_of_category_at(code, quoted, reading))
    return own->holds() ? fmt::format("its quote supports {}, and not all that this code says",
                                      note.book().codes.name(own->code))
                        : own->set_aside;
  // The lexicon lacks the wording, so the title itself must be there for the most part.
  const std::vector<Span> shared = shared_words(code, quoted, note);
  if (shared.empty() || reading.specifier().share_stated(code.entry, no_id, quoted) <= 0.5)
    return "its quote does not bear out its title";
  for (const Span span : shared) {
    if (std::string objection = objection_at(span, code, note); !objection.empty()) return objection;
  }
  return "";
}

}  // namespace noso::coding
