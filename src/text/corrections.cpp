#include "text/corrections.h"

#include <fmt/format.h>

#include "clinical/strings.h"

namespace noso::text {
namespace {

void reread(Mention& mention, CorrectedReading reading) {
  mention.status = Status::present;
  if (reading == CorrectedReading::absent) mention.status = Status::absent;
  if (reading == CorrectedReading::uncertain) mention.status = Status::uncertain;
  mention.subject = reading == CorrectedReading::family ? Subject::family : Subject::patient;
  mention.timing = reading == CorrectedReading::past ? Timing::past : Timing::current;
}

// Lesser matches of the same words, and the words themselves, would otherwise go on counting.
void correct(const Mention& target, CorrectedReading reading, SentenceReading& found) {
  const auto is_target = [&](const Mention& other) {
    return other.fit == Fit::whole && other.finding == target.finding && other.first_token == target.first_token;
  };
  const bool stays_true = reading == CorrectedReading::present;
  std::erase_if(found.mentions, [&](const Mention& other) {
    if (is_target(other)) return reading == CorrectedReading::ignored;
    const bool overlaps = other.first_token < target.end_token && target.first_token < other.end_token;
    return overlaps && other.fit != Fit::whole && (!stays_true || other.status != Status::present);
  });
  for (Mention& mention : found.mentions) {
    if (is_target(mention)) reread(mention, reading);
  }
  if (!stays_true) std::erase_if(found.words, [&](const NoteWord& word) { return contains(target.words, word.word); });
}

}  // namespace

void Corrections::apply(SentenceReading& found, const std::string& field, const knowledge::Knowledge& knowledge,
                        const std::function<std::size_t(std::size_t)>& start_of) {
  for (std::size_t i = 0; i < all_.size(); ++i) {
    const Correction& correction = all_[i];
    if (correction.field.value_or(field) != field) continue;
    std::vector<Mention> targets;
    std::ranges::copy_if(found.mentions, std::back_inserter(targets), [&](const Mention& mention) {
      return mention.fit == Fit::whole && knowledge.findings[mention.finding].name == correction.finding &&
             (!correction.start || *correction.start == start_of(mention.first_token));
    });
    for (const Mention& target : targets) correct(target, correction.reading, found);
    if (!targets.empty()) used_[i] = true;
  }
}

std::vector<std::string> Corrections::unused() const {
  std::vector<std::string> warnings;
  for (std::size_t i = 0; i < all_.size(); ++i) {
    if (!used_[i])
      warnings.push_back(
          fmt::format("corrections[{}]: no mention of '{}' was found, so it was not used", i, all_[i].finding));
  }
  return warnings;
}

}  // namespace noso::text
