#include "inference/disease_terms.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>

namespace noso::inference {
namespace {

using knowledge::Knowledge;
using knowledge::Weights;

constexpr std::size_t most_bases = 1024;

// Walks one disease's terms from the strongest, and takes from each what the stronger ones already said.
// Each walk leaves its own number on what it has used, so that nothing needs clearing between diseases.
class Damper {
 public:
  Damper(const Picture& picture, const Knowledge& knowledge, const Weights& weights)
      : picture_{picture}, knowledge_{knowledge}, weights_{weights} {
    for (Side& side : sides_) side.findings.resize(knowledge.findings.size());
  }

  void damp(std::span<Term* const> terms) {
    walk_ += 2;
    for (Term* const each : terms) {
Term& term = *each;
      if (term.kind == EvidenceKind::named) continue;
      Side& side = sides_.at(term.value < 0 ? 1 : 0);
      if (count(term.finding, side)) {
        term.value *= static_cast<float>(1 - (repetition(term, side) * (1 - weights_.repeated_word)));
      } else {
        term.value = 0;
      }
    }
  }

 private:
  struct Side {
    std::vector<Id> findings;  // The walk's number where a kind of it was counted, and one more where it was itself
    std::array<Id, most_bases> bases{};
  };

  // False if it, a parent or a kind of it has been counted.
  bool count(Id finding, Side& side) const {
    if (side.findings[finding] >= walk_) return false;
    const std::vector<Id>& ancestors = knowledge_.findings[finding].ancestors;
    for (const Id ancestor : ancestors) {
      if (side.findings[ancestor] > walk_) return false;
    }
    for (const Id ancestor : ancestors) side.findings[ancestor] = walk_;
    side.findings[finding] = walk_ + 1;
    return true;
  }

  // The share of what the term rests on that has been used.
  double repetition(const Term& term, Side& side) const {
    double share = 0;
    const std::vector<Basis>& bases = picture_.observations[term.observation].bases;
    for (const Basis& basis : bases)
      share += basis.share * static_cast<float>(side.bases[basis.index % most_bases] == walk_);
    for (const Basis& basis : bases) side.bases[basis.index % most_bases] = walk_;
    return std::min(1.0, share);
  }

  const Picture& picture_;
  const Knowledge& knowledge_;
  const Weights& weights_;
  Id walk_ = 0;
  std::array<Side, 2> sides_;  // For and against
};

using Marks = std::uint64_t;

Marks mark_of(std::size_t number) { return Marks{1} << (number % std::numeric_limits<Marks>::digits); }

// By observation. Two that share a basis, or a finding among their own and its parents, share a mark. Others seldom do.
std::vector<Marks> marks_of(const Picture& picture, const Knowledge& knowledge) {
  std::vector<Marks> all;
  all.reserve(picture.observations.size());
  boost::unordered_flat_map<Id, Marks> by_finding;
  by_finding.reserve(2 * picture.observations.size());
  for (const Observation& observation : picture.observations) {
    const Marks own = mark_of(observation.bases.empty() ? all.size() : observation.bases.front().index);
    Marks& marks = all.emplace_back(own | by_finding.try_emplace(observation.finding, own).first->second);
    for (const Basis& basis : observation.bases) marks |= mark_of(basis.index);
    for (const Id ancestor : knowledge.findings[observation.finding].ancestors)
      marks |= by_finding.try_emplace(ancestor, own).first->second;
  }
  return all;
}

}  // namespace

DiseaseTerms::DiseaseTerms(std::vector<Term> terms, const Picture& picture, const Knowledge& knowledge,
                           const Weights& weights)
    : terms_{std::move(terms)}, last_(knowledge.diseases.size(), no_id), previous_(terms_.size()) {
  struct Seen {
    Marks once;
    Marks twice;
  };
  const std::vector<Marks> marks = marks_of(picture, knowledge);
  std::vector<Seen> seen(last_.size());
  for (Id id = 0; id < terms_.size(); ++id) {
    const Term& term = terms_[id];
    previous_[id] = std::exchange(last_[term.disease], id);
    seen[term.disease].twice |= seen[term.disease].once & marks[term.observation];
    seen[term.disease].once |= marks[term.observation];
  }
  // Only terms that share a mark can repeat each other, and most share none.
  Damper damper{picture, knowledge, weights};
  std::vector<Term*> rivals;
  for (Id disease = 0; disease < seen.size(); ++disease) {
    if (seen[disease].twice == 0) continue;
    rivals.clear();
    for (Id id = last_[disease]; id != no_id; id = previous_[id]) {
      Term* const term = &terms_[id];
      if ((marks[term->observation] & seen[disease].twice) == 0) continue;
      std::size_t at = rivals.size();
      for (rivals.push_back(term); at > 0 && std::abs(rivals[at - 1]->value) <= std::abs(term->value); --at)
        rivals[at] = rivals[at - 1];
      rivals[at] = term;
    }
    damper.damp(rivals);
  }
}

std::vector<Term> DiseaseTerms::of(Id disease) const {
  constexpr std::size_t usual_terms = 16;
  std::vector<Term> own;
  own.reserve(usual_terms);
  for (Id id = last_[disease]; id != no_id; id = previous_[id]) own.push_back(terms_[id]);
  std::ranges::reverse(own);
  return own;
}

}  // namespace noso::inference
