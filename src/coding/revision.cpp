#include "coding/revision.h"

#include <fmt/format.h>

#include "coding/note.h"
#include "llm/session.h"

namespace noso::coding {
namespace {

const std::pair<std::string, CodingBatch>& batch_named(const Coding& coding, const std::string& id) {
  std::vector<std::string> ids;
  for (const auto& batch : coding.batch_data) {
    if (lower(batch.first) == lower(id) || lower(batch.first) == lower(id) + "|children") return batch;
    ids.push_back(batch.first);
  }
  throw InputError{fmt::format("the run has no batch '{}'; it has {}", id, join(ids))};
}

std::vector<std::string> candidates_of(const CodingBatch& batch) {
  std::vector<std::string> names;
  for (const CodeTitle& candidate : batch.candidates) names.push_back(candidate.code);
  return names;
}

// "Select E11.3, not E11.65" names a candidate to take, and one to leave by way of a code under it.
std::vector<std::string> selection_in(const std::string& words, const CodingBatch& batch, const Resources& resources) {
  const icd::CodeSet& codes = resources.book.codes;
  const Note note{words, {}, {}, resources.book, resources.language};
  std::vector<std::string> taken;
  std::vector<std::string> left;
  for (std::string& written : codes_in({&words, 1})) {
    while (written.ends_with('.') || written.ends_with('-')) written.pop_back();
    const auto code = codes.parse(written);
    const auto place = note.locate(written);
    for (const Code candidate : code&& place ? parsed(candidates_of(batch), codes) : std::vector<Code>{}) {
      if (!codes.is_within(code->entry, candidate.entry) ||
          (candidate.seventh != 0 && candidate.seventh != code->seventh))
        continue;
      const bool is_refused = note.text().marks[place->begin].status == Status::absent ||
                              std::ranges::any_of(note.cues(CodeCue::refuses),
                                                  [&](const CueHit& hit) { return hit.span.end == place->begin; });
      add_once(is_refused ? left : taken, codes.name(candidate));
    }
  }
  if (taken.empty() && left.empty())
    throw InputError{fmt::format("with no model, feedback must name a candidate: {}", join(candidates_of(batch)))};
  for (const std::string& earlier : batch.selected) {
    if (!contains(left, earlier) && (taken.empty() || !left.empty())) add_once(taken, earlier);
  }
  return taken;
}

}  // namespace

std::vector<Code> parsed(std::span<const std::string> names, const icd::CodeSet& codes) {
  std::vector<Code> all;
  for (const std::string& name : names) {
    if (const auto code = codes.parse(name)) all.push_back(*code);
  }
  return all;
}

Revision resolved(const Revision& revision, const Coding& original, const Resources& resources) {
  const icd::CodeSet& codes = resources.book.codes;
  Revision proper;
  const auto fresh_batch = [&](const std::string& written) -> const auto& {
    const auto& found = batch_named(original, written);
    if (value_at(proper.selections, found.first) != nullptr || value_at(proper.feedback_map, found.first) != nullptr)
      throw InputError{fmt::format("{} is revised twice", found.first)};
    return found;
  };
  for (const auto& [written_id, selected] : revision.selections) {
    const auto& [id, batch] = fresh_batch(written_id);
    std::vector<std::string>& chosen = proper.selections.emplace_back(id, std::vector<std::string>{}).second;
    for (const std::string& written : selected) {
      const auto code = codes.parse(written);
      if (!code || !contains(candidates_of(batch), codes.name(*code)))
        throw InputError{
            fmt::format("'{}' is no candidate of {}; choose among {}", written, id, join(candidates_of(batch)))};
      add_once(chosen, codes.name(*code));
    }
  }
  for (const auto& [written_id, words] : revision.feedback_map) {
    const auto& [id, batch] = fresh_batch(written_id);
    if (trim(words).empty()) throw InputError{fmt::format("the feedback on {} is empty", id)};
    if (resources.session.uses(AgentRole::coder)) {
      proper.feedback_map.emplace_back(id, words);
    } else {
      proper.selections.emplace_back(id, selection_in(words, batch, resources));
    }
  }
  if (proper.selections.empty() && proper.feedback_map.empty())
    throw InputError{"give a selection or feedback for some batch"};
  return proper;
}

Selection ForkSelector::select(const Question& question) const {
  if (const auto* chosen = value_at(revision_.selections, question.batch_id))
    return {parsed(*chosen, codes_), std::string{manual_reasoning}, {}, std::string{manual_selector}};
  if (value_at(revision_.feedback_map, question.batch_id) != nullptr) return fresh_.select(question);
  const CodingBatch* known = value_at(decided_, question.batch_id);
  Selection selection =
      known == nullptr ? fresh_.select(question)
                       : Selection{parsed(known->selected, codes_), known->reasoning, known->evidence, known->selector};
  // A lateral note must not bring back what the user took out.
  const bool is_lateral = question.kind != BatchKind::children && question.kind != BatchKind::sevenChrDef;
  std::erase_if(selection.selected, [&](Code code) {
    return is_lateral && std::ranges::any_of(refused_, [&](Code one) {
             return one.seventh == 0 && codes_.is_within(code.entry, one.entry);
           });
  });
  return selection;
}

}  // namespace noso::coding
