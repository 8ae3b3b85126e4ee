#include "coding/drugs.h"

#include <fmt/format.h>

#include "coding/bygones.h"

namespace noso::coding {
namespace {

struct Intent {
  char character = 0;  // As the table's codes have it
  std::string_view name;
  const CueHit* cue = nullptr;
};

// The nearest such cue of the drug's sentence, if it is within `reach` tokens.
const CueHit* cue_near(CodeCue cue, const Mention& drug, std::size_t reach, const Note& note,
                       bool only_before = false) {
  for (const CueHit& hit : note.cues_in(cue, drug.sentence)) {
    const bool is_near = hit.span.end + reach >= drug.span.begin && hit.span.begin <= drug.span.end + reach;
    if (hit.is_real && is_near && (!only_before || hit.span < drug.span)) return &hit;
  }
  return nullptr;
}

// The first such cue that can be about this poisoning; null if there is none.
const CueHit* cue_of_intent(CodeCue cue, const Mention& drug, const Note& note) {
  const bool is_accident = note.says(CodeCue::accident, drug.sentence) != nullptr;
  for (const CueHit& hit : note.cues(cue)) {
    if (!hit.is_real || ((is_accident || hit.sentence != drug.sentence) && is_bygone(hit, note))) continue;
    const bool is_apart = note.text().sentences[hit.sentence].section == Section::past ||
                          std::ranges::any_of(note.cues_in(CodeCue::ideation, hit.sentence),
                                              [&](const CueHit& thought) { return thought.span.overlaps(hit.span); });
    if (!is_accident || !is_apart) return &hit;
  }
  return nullptr;
}

Intent intent_of(const Mention& drug, const Note& note) {
  const bool is_medicine = note.book().is_in(note.book().classes.medicines, {drug.term->target});
  if (const CueHit* cue = cue_near(CodeCue::underdosing, drug, 6, note); cue != nullptr && is_medicine)
    return {'6', "underdosing", cue};
  const CueHit* poisoning = cue_near(CodeCue::poisoning, drug, is_medicine ? 8 : 3, note);
  const CueHit* effect = cue_near(CodeCue::adverse, drug, is_medicine ? 6 : 0, note);
  if (effect == nullptr && is_medicine) effect = cue_near(CodeCue::causes, drug, 2, note, true);
  // Toxicity of a drug that was taken as prescribed is an adverse effect.
  if (poisoning == nullptr && is_medicine) return {effect == nullptr ? '\0' : '5', "an adverse effect", effect};
  if (poisoning == nullptr) return {};
  if (const CueHit* cue = cue_of_intent(CodeCue::assault, drug, note)) return {'3', "an assault", cue};
  if (const CueHit* cue = cue_of_intent(CodeCue::undetermined, drug, note)) return {'4', "of undetermined intent", cue};
  if (const CueHit* cue = cue_of_intent(CodeCue::self_harm, drug, note)) return {'2', "self-harm", cue};
  return {'1', "a poisoning, accidental unless said otherwise", poisoning};
}

Id entry_for(Id substance, char intent, const icd::CodeSet& codes) {
  for (Id leaf = substance; leaf < codes.entries[substance].end; ++leaf) {
    if (codes.is_leaf(leaf) && codes.name(leaf).back() == intent) return leaf;
  }
  return no_id;
}

}  // namespace

std::vector<Lead> drug_leads(const Note& note, const Mentions& mentions) {
  const icd::CodeSet& codes = note.book().codes;
  std::vector<Lead> leads;
  for (const Mention& drug : mentions.others) {
    const Term& term = *drug.term;
    if (term.role != TermRole::long_term_drug && term.role != TermRole::substance) continue;
    const bool is_part = std::ranges::any_of(
        std::ranges::equal_range(mentions.others, drug.sentence, {}, &Mention::sentence), [&](const Mention& other) {
          return other.term->role == term.role && other.merit > drug.merit && other.span.overlaps(drug.span);
        });
    if (is_part || drug.mark.status == Status::absent) continue;
    const std::string_view name = codes.view(term.text);
    if (term.role == TermRole::long_term_drug) {
      const bool is_listed = note.text().sentences[drug.sentence].section == Section::medications;
      const CueHit* cue = cue_near(CodeCue::long_term, drug, 4, note);
      if ((cue != nullptr || is_listed) && cue_near(CodeCue::planned, drug, 2, note, true) == nullptr)
        leads.push_back({&drug,
                         term.target,
                         cue == nullptr ? drug.span : drug.span.with(cue->span),
                         {},
                         fmt::format("long-term use of '{}'", name)});
    } else {
      const Intent intent = intent_of(drug, note);
      const Id entry = intent.cue == nullptr ? no_id : entry_for(term.target, intent.character, codes);
      if (entry != no_id)
        leads.push_back({&drug,
                         entry,
                         drug.span,
                         {intent.cue->span},
                         fmt::format("'{}' as {} (guideline I.C.19.e)", name, intent.name),
                         "",
                         true});
    }
  }
  return leads;
}

}  // namespace noso::coding
