#include "inference/disease_terms.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>
#include <numeric>

namespace noso::inference {
namespace {

using knowledge::Knowledge;
using knowledge::Weights;

constexpr std::size_t most_bases = 1024;

// Takes from a term what the stronger ones of its disease already said. It walks diseases in order, strongest term
// first. Each walk leaves its own number on what it has used, so that nothing needs clearing between diseases.
class Damper {
 public:
  Damper(const Picture& picture, const Knowledge& knowledge, const Weights& weights)
      : picture_{picture}, knowledge_{knowledge}, weights_{weights} {
    for (Side& side : sides_) side.findings.resize(knowledge.findings.size());
  }

  void damp(Term& term) {
    if (term.kind == EvidenceKind::named) return;
    walk_ = 2 * (term.disease + 1);
    Side& side = sides_.at(term.value < 0 ? 1 : 0);
    if (count(term.finding, side)) {
      term.value *= static_cast<float>(1 - (repetition(term, side) * (1 - weights_.repeated_word)));
    } else {
      term.value = 0;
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

// Those that share a mark with another term of their disease. No other can repeat one, and most terms are such.
std::vector<Id> contested_among(std::span<const Term> terms, const Picture& picture, const Knowledge& knowledge) {
  const std::vector<Marks> marks = marks_of(picture, knowledge);
  std::vector<Marks> once(knowledge.diseases.size());
  std::vector<Marks> twice(knowledge.diseases.size());
  for (const Term& term : terms) {
    twice[term.disease] |= once[term.disease] & marks[term.observation];
    once[term.disease] |= marks[term.observation];
  }
  // Gathered without a branch, since none could be predicted.
  std::vector<Id> contested(terms.size());
  std::size_t count = 0;
  for (Id id = 0; id < terms.size(); ++id) {
    contested[count] = id;
    count += static_cast<std::size_t>((marks[terms[id].observation] & twice[terms[id].disease]) != 0);
  }
  contested.resize(count);
  return contested;
}

void damp_all(std::span<Term> terms, const Picture& picture, const Knowledge& knowledge, const Weights& weights) {
  const std::vector<Id> contested = contested_among(terms, picture, knowledge);
  std::vector<Id> starts(knowledge.diseases.size() + 1);
  for (const Id id : contested) ++starts[terms[id].disease + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Id> ends = starts;
  // A disease has few terms, so each is put in its place as it comes, after those as strong.
  std::vector<Term*> ordered(contested.size());
  for (const Id id : contested) {
    Term& term = terms[id];
    Id at = ends[term.disease]++;
    for (; at > starts[term.disease] && std::abs(ordered[at - 1]->value) < std::abs(term.value); --at)
      ordered[at] = ordered[at - 1];
    ordered[at] = &term;
  }
  Damper damper{picture, knowledge, weights};
  for (Term* const term : ordered) damper.damp(*term);
}

}  // namespace

DiseaseTerms::DiseaseTerms(std::vector<Term> terms, const Picture& picture, const Knowledge& knowledge,
                           const Weights& weights)
    : terms_{std::move(terms)}, last_(knowledge.diseases.size(), no_id), previous_(terms_.size()) {
  damp_all(terms_, picture, knowledge, weights);
  for (Id id = 0; id < terms_.size(); ++id) previous_[id] = std::exchange(last_[terms_[id].disease], id);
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
