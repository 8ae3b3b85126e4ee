#include "inference/scores.h"

#include <bitset>
#include <cmath>
#include <numeric>

#include "clinical/strings.h"

namespace noso::inference {
namespace {

using knowledge::Knowledge;
using knowledge::Weights;

constexpr double least_unknown = 0.05;
constexpr double middling_information = 40;  // nats
constexpr std::size_t most_bases = 1024;

// Walks one disease's terms from the strongest, and takes from each what the stronger ones already said.
class Damper {
 public:
  Damper(const Picture& picture, const Knowledge& knowledge, const Weights& weights)
      : picture_{picture}, knowledge_{knowledge}, weights_{weights} {}

  void damp(std::span<Term> terms) {
    for (Side& side : sides_) {
      side.bases.reset();
      side.findings.clear();
      side.decay = 1;
    }
    for (Term& term : terms) {
      if (term.kind == EvidenceKind::named) continue;
      Side& side = sides_.at(term.value < 0 ? 1 : 0);
      const double kept = kinship(term.finding, side);
      const double new_share = kept > 0 ? novelty(term, side) : 0;
      const double decay = term.value < 0 ? weights_.absent_decay : weights_.decay;
      term.value *= static_cast<float>(kept * side.decay * std::lerp(weights_.repeated_word, 1.0, new_share));
      if (kept == 0) continue;
      side.findings.push_back(term.finding);
      side.decay *= std::lerp(1.0, decay, new_share);
    }
  }

 private:
  struct Side {
    std::bitset<most_bases> bases;
    std::vector<Id> findings;
    double decay = 1;
  };

  [[nodiscard]] double kinship(Id finding, const Side& side) const {
    const knowledge::FindingEntry& entry = knowledge_.findings[finding];
    double kept = 1;
    for (const Id counted : side.findings) {
      if (knowledge_.is_a(counted, finding) || contains(entry.ancestors, counted)) return 0;
      if (!entry.parents.empty() && contains(knowledge_.findings[counted].parents, entry.parents.front()))
        kept = weights_.sibling;
    }
    return kept;
  }

  double novelty(const Term& term, Side& side) const {
    double share = 1;
    const std::vector<Basis>& bases = picture_.observations[term.observation].bases;
    for (const Basis& basis : bases) share -= side.bases[basis.index % most_bases] ? basis.share : 0;
    for (const Basis& basis : bases) side.bases[basis.index % most_bases] = true;
    return std::max(0.0, share);
  }

  const Picture& picture_;
  const Knowledge& knowledge_;
  const Weights& weights_;
  std::array<Side, 2> sides_;  // For and against
};

struct CaseSize {
  double information = 0;   // The surprise of all that is present
  double thoroughness = 0;  // Of the history and examination, from 0 to 1
};

CaseSize size_of(const Picture& picture, const Knowledge& knowledge, const Weights& weights) {
  CaseSize size;
  for (const Observation& observation : picture.observations) {
    if (!observation.is_sure()) continue;
    const knowledge::FindingEntry& finding = knowledge.findings[observation.finding];
    size.information -= std::log(background_rate(finding, weights)) * (finding.type == FindingType::history ? 0.5 : 1);
    const bool at_bedside = finding.type == FindingType::symptom || finding.type == FindingType::sign;
    if (at_bedside && observation.origin == Origin::stated) size.thoroughness = std::min(1.0, size.thoroughness + 0.2);
  }
  return size;
}

void add_word_overlap(const Picture& picture, const Knowledge& knowledge, const Weights& weights,
                      std::vector<Scores::Parts>& parts) {
  for (const text::NoteWord& word : picture.words) {
    const double share = (word.read ? weights.read_overlap : 1) * (word.past ? weights.past : 1);
    for (const knowledge::Overlap& overlap : knowledge.language.words[word.word].overlaps) {
      parts[overlap.disease].word_overlap +=
          share * ((weights.script_overlap * overlap.script) + (weights.finding_overlap * overlap.findings));
    }
  }
}

}  // namespace

Scores::Scores(const Picture& picture, const Knowledge& knowledge, const Weights& weights)
    : parts_(knowledge.diseases.size()), probabilities_(knowledge.diseases.size()) {
  group_terms(gather_terms(picture, knowledge, weights));
  add_word_overlap(picture, knowledge, weights, parts_);
  const CaseSize size = size_of(picture, knowledge, weights);
  sharpness_ = std::min(1.0, weights.sharpness * std::pow(middling_information / (size.information + 1), weights.heat));
  const double unknown_score = weights.other_base + (weights.other_slope * size.information * sharpness_);

  Damper damper{picture, knowledge, weights};
  double highest = unknown_score;
  for (Id id = 0; id < parts_.size(); ++id) {
    const knowledge::Disease& disease = knowledge.diseases[id];
    Parts& parts = parts_[id];
    const std::span own = std::span{terms_}.subspan(starts_[id], starts_[id + 1] - starts_[id]);
    damper.damp(own);
    double passed_over = disease.telling_mass;
    for (const Term& term : own) {
      parts.findings += term.value;
      parts.supported |= term.value > 0 && term.kind != EvidenceKind::risk_factor && term.kind != EvidenceKind::partial;
      if (term.link != no_id && term.value != 0 && term.kind != EvidenceKind::partial)
        passed_over -= knowledge.links[term.link].telling;
    }
    parts.unmentioned = -weights.unmentioned * size.thoroughness * std::max(0.0, passed_over);
    parts.prior = prior_terms(disease, picture, weights);
    probabilities_[id] = sharpness_ * (std::log(disease.prevalence) + parts.prior.sum() + parts.findings +
                                       parts.unmentioned + parts.word_overlap);
    highest = std::max(highest, probabilities_[id]);
  }

  double total = std::exp(unknown_score - highest);
  for (double& probability : probabilities_) total += probability = std::exp(probability - highest);
  for (double& probability : probabilities_) probability *= (1 - least_unknown) / total;
  unknown_ = least_unknown + ((1 - least_unknown) * std::exp(unknown_score - highest) / total);
}

void Scores::group_terms(const std::vector<Term>& terms) {
  starts_.assign(parts_.size() + 1, 0);
  for (const Term& term : terms) ++starts_[term.disease + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  std::vector<std::size_t> next = starts_;
  terms_.resize(terms.size());
  for (const Term& term : terms) terms_[next[term.disease]++] = term;
  for (Id id = 0; id < parts_.size(); ++id) {
    std::ranges::sort(std::span{terms_}.subspan(starts_[id], starts_[id + 1] - starts_[id]), {},
                      [](const Term& term) { return std::pair{-std::abs(term.value), term.observation}; });
  }
}

std::vector<Id> Scores::ranked(std::size_t most) const {
  std::vector<Id> ids;
  for (Id id = 0; id < parts_.size(); ++id) {
    if (parts_[id].supported && probabilities_[id] > 1e-9) ids.push_back(id);
  }
  const auto middle = ids.begin() + static_cast<std::ptrdiff_t>(std::min(most, ids.size()));
  std::ranges::partial_sort(ids, middle, {}, [&](Id id) { return std::pair{-probabilities_[id], id}; });
  keep_first(ids, most);
  return ids;
}

}  // namespace noso::inference
