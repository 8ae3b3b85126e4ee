#include "coding/guidelines.h"

namespace noso::coding {
namespace {

// The reason for the visit leads, then what is listed as a diagnosis, then the rest as the note has it.
std::tuple<int, int, Span> prominence(const Claim& claim, const Note& note) {
  const Codebook& book = note.book();
  std::pair<int, Span> best{3, claim.place()};
  for (const Span span : claim.evidence) {
    const std::size_t sentence = note.sentence_of(span.begin);
    const auto follows = [&](CodeCue cue, bool in_sentence) {
      const std::span<const CueHit> hits = in_sentence ? note.cues_in(cue, sentence) : note.cues(cue);
      return !hits.empty() && hits.front().span.begin <= span.begin;
    };
    best = std::min(best, {follows(CodeCue::diagnosis, false) ? 1 : 2, span});
    if (follows(CodeCue::reason, true)) best = std::min(best, {0, span});
  }
  int standing = book.is_in(book.classes.symptoms, claim.code) && best.first > 0 ? 1 : 0;
  if (book.is_in(book.classes.supplementary, claim.code)) standing = 2;
  if (book.is_in(book.classes.last, claim.code)) standing = 3;
  return {claim.is_broader ? 4 : standing, best.first, best.second};
}

class Sequencer {
 public:
  Sequencer(std::span<const Claim> claims, const Note& note)
      : claims_{claims}, book_{note.book()}, leads_(claims.size(), std::vector<int>(claims.size())) {
    const std::vector<Code> listed = claimed_codes(claims);
    const auto earlier = book_.codes.named_among(listed, icd::NoteKind::code_first);
    const auto later = book_.codes.named_among(listed, icd::NoteKind::use_additional_code);
    for (std::size_t at = 0; at < claims.size(); ++at) {
      for (const std::size_t other : earlier[at]) leads_[other][at] = 1;
      for (const std::size_t other : later[at]) leads_[at][other] = 1;
    }
    // A later guideline overrules an earlier, and any overrules the tabular list's notes.
    int strength = 1;
    for (const Guideline& rule : book_.guidelines) {
      if ((!rule.first.empty() || !rule.order.empty()) && grounds_for(rule, claims, note)) add(rule, ++strength);
    }
  }

  // Each claim in turn, after all that must come before it.
  std::vector<std::size_t> order() {
    for (std::size_t at = 0; at < claims_.size(); ++at) visit(at);
    return order_;
  }

 private:
  void add(const Guideline& rule, int strength) {
    std::vector<bool> is_first;
    std::vector<std::size_t> positions;
    for (const Claim& claim : claims_) {
      const auto found = std::ranges::find_if(rule.order, [&](Slice one) { return book_.is_in(one, claim.code); });
      is_first.push_back(book_.is_in(rule.first, claim.code));
      positions.push_back(static_cast<std::size_t>(found - rule.order.begin()));
    }
    const std::size_t unlisted = rule.order.size();
    for (std::size_t a = 0; a < claims_.size(); ++a) {
      if (!is_first[a] && positions[a] == unlisted) continue;
      for (std::size_t b = 0; b < claims_.size(); ++b) {
        if ((is_first[a] && !is_first[b]) || (positions[a] < positions[b] && positions[b] != unlisted))
          leads_[a][b] = strength;
      }
    }
  }

  void visit(std::size_t at) {
    if (visited_[at]) return;
    visited_[at] = true;
    for (std::size_t before = 0; before < claims_.size(); ++before) {
      if (leads_[before][at] > leads_[at][before]) visit(before);
    }
    order_.push_back(at);
  }

  std::span<const Claim> claims_;
  const Codebook& book_;
  std::vector<std::vector<int>> leads_;  // How strongly one must come before another
  std::vector<bool> visited_ = std::vector<bool>(claims_.size());
  std::vector<std::size_t> order_;
};

}  // namespace

void sequence(std::vector<Claim>& claims, const Note& note) {
  const auto count =
      static_cast<std::size_t>(std::ranges::stable_partition(claims, &Claim::holds).begin() - claims.begin());
  std::vector<std::pair<std::tuple<int, int, Span>, std::size_t>> ranks;
  for (std::size_t i = 0; i < count; ++i) ranks.emplace_back(prominence(claims[i], note), i);
  std::ranges::sort(ranks);
  std::vector<Claim> ranked;
  for (const auto& rank : ranks) ranked.push_back(claims[rank.second]);
  std::size_t at = 0;
  for (const std::size_t next : Sequencer{ranked, note}.order()) claims[at++] = ranked[next];
}

}  // namespace noso::coding
