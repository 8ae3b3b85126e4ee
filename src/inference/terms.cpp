#include "inference/terms.h"

#include <cmath>

namespace noso::inference {
namespace {

using knowledge::FindingEntry;
using knowledge::Knowledge;
using knowledge::Link;
using knowledge::LinkKind;
using knowledge::Weights;

class Gatherer {
 public:
  Gatherer(const Picture& picture, const std::vector<std::uint8_t>& wanted, const Knowledge& knowledge,
           const Weights& weights)
      : picture_{picture},
        wanted_{wanted},
        knowledge_{knowledge},
        weights_{weights},
        latest_(knowledge.diseases.size()) {}

  [[gnu::flatten]] std::vector<Term> run() {
    terms_.reserve(links_to_walk());
    for (; index_ < picture_.observations.size(); ++index_) {
      first_term_ = knowledge::next_id(terms_);
      const Observation& observation = picture_.observations[index_];
      const FindingEntry& finding = knowledge_.findings[observation.finding];
      if (finding.is_condition && observation.origin == Origin::stated) add_named(observation);
      if (observation.status == Status::absent) {
        add_absent(observation);
        continue;
      }
      const double strength = strength_of(observation, knowledge_, weights_);
      add_present(observation, observation.finding, strength);
      for (const Id ancestor : finding.ancestors) add_present(observation, ancestor, strength);
    }
    return std::move(terms_);
  }

 private:
  [[nodiscard]] std::size_t links_to_walk() const {
    std::size_t count = 0;
    for (const Observation& observation : picture_.observations) {
      const FindingEntry& finding = knowledge_.findings[observation.finding];
      count += finding.links.size();
      if (observation.status == Status::absent) continue;
      for (const Id ancestor : finding.ancestors) count += knowledge_.findings[ancestor].links.size();
    }
    return count;
  }

  // The nearest link decides between for and against; among links for, the strongest counts.
  void offer(Id disease, Id link, Id finding, EvidenceKind kind, double log_ratio, double value) {
    const Term term{disease, index_, link, finding, static_cast<float>(log_ratio), static_cast<float>(value), kind};
    Id& latest = latest_[disease];
    if (latest <= first_term_) {
      terms_.push_back(term);
      latest = knowledge::next_id(terms_);
    } else if (Term& kept = terms_[latest - 1]; kept.value >= 0 && term.value > kept.value) {
      kept = term;
    }
  }

  [[nodiscard]] double towards_published(double estimate, const Link& link, bool present) const {
    if (link.published == no_id) return estimate;
    const knowledge::Published& figures = knowledge_.published[link.published];
    const auto ratio = present ? figures.lr_positive : figures.lr_negative;
    return ratio ? std::lerp(estimate, std::log(std::max(*ratio, 0.01)), weights_.published) : estimate;
  }

  void add_present(const Observation& observation, Id id, double strength) {
    const FindingEntry& finding = knowledge_.findings[id];
    const bool direct = id == observation.finding;
    const double log_rate = std::log(background_rate(finding, weights_));
    const bool whole = observation.origin < Origin::nested;
    for (const Id link_id : finding.links) {
      const Link& link = knowledge_.links[link_id];
      if (wanted_[link.disease] == 0) continue;
      if (link.kind == LinkKind::against) {
        if (whole)
          offer(link.disease, link_id, id, EvidenceKind::against, -weights_.against, -weights_.against * strength);
      } else if (link.kind == LinkKind::risk_factor) {
        const double log_ratio = towards_published(link.log_value, link, true);
        const double weight = observation.in_family ? weights_.family_history : weights_.risk_factor;
        const bool doubtful = !whole || observation.status == Status::uncertain;
        offer(link.disease, link_id, id, whole ? EvidenceKind::risk_factor : EvidenceKind::partial, log_ratio,
              log_ratio * weight * (doubtful ? strength : 1));
      } else {
        const double estimate = std::max(0.1, (weights_.frequency * link.log_value) - log_rate + weights_.offset);
        const double log_ratio = std::max(0.0, towards_published(estimate, link, true));
        const bool listed = link.kind == LinkKind::listed;
        const double by_child = listed ? 1 : weights_.through_sibling;
        const double by_itself = listed ? 1 : weights_.implied;
        offer(link.disease, link_id, id, whole ? EvidenceKind::present : EvidenceKind::partial, log_ratio,
              log_ratio * strength * (direct ? by_itself : by_child));
      }
    }
  }

  [[nodiscard]] double weight_of_absence(const Observation& observation) const {
    if (observation.contradicted) return weights_.opposite;
    switch (observation.origin) {
      case Origin::measured: return weights_.measured_absent;
      case Origin::vital: return weights_.vital_absent;
      case Origin::normal_test: return weights_.normal_test;
      default: return weights_.denied;
    }
  }

  void add_absent(const Observation& observation) {
    const FindingEntry& finding = knowledge_.findings[observation.finding];
    const double weight = weight_of_absence(observation);
    for (const Id link_id : finding.links) {
      const Link& link = knowledge_.links[link_id];
      if (wanted_[link.disease] == 0 || !link.is_frequency() || link.value <= finding.rate) continue;
      const double log_ratio = std::min(0.0, towards_published(link.log_absence, link, false));
      offer(link.disease, link_id, observation.finding, EvidenceKind::absent, log_ratio, log_ratio * weight);
    }
  }

  void add_named(const Observation& observation) {
    for (Id id = 0; id < knowledge_.diseases.size(); ++id) {
      const knowledge::Disease& disease = knowledge_.diseases[id];
      if (wanted_[id] == 0 || !knowledge_.is_a(disease.finding, observation.finding)) continue;
      // "He has diabetes" is background, where "CT shows appendicitis" is an answer. Test sets never name their
      // answer, so the weight of one cannot be fitted.
      constexpr double concluded = 6;
      const bool background = observation.past || (disease.is_chronic() && !observation.is_complaint);
      double log_ratio = background ? weights_.named_past : weights_.named;
      const bool is_subtype = disease.finding != observation.finding;
      if (is_subtype) log_ratio *= weights_.named_family;
      if (observation.is_conclusion && !observation.past) log_ratio = concluded * (is_subtype ? 0.7 : 1);
      if (observation.status == Status::absent) log_ratio = -weights_.against;
      offer(id, no_id, observation.finding, EvidenceKind::named, log_ratio,
            log_ratio * (observation.status == Status::uncertain ? weights_.uncertain : 1));
    }
  }

  const Picture& picture_;
  const std::vector<std::uint8_t>& wanted_;
  const Knowledge& knowledge_;
  const Weights& weights_;
  std::vector<Term> terms_;
  std::vector<Id> latest_;  // By disease, one past its latest term
  Id first_term_ = 0;       // Of the observation at hand
  Id index_ = 0;
};

}  // namespace

double strength_of(const Observation& observation, const Knowledge& knowledge, const Weights& weights) {
  double strength = std::max(0.1, 1 - (weights.looseness * observation.gap));
  const FindingType type = knowledge.findings[observation.finding].type;
  if (type == FindingType::lab) strength *= weights.lab;
  if (type == FindingType::imaging) strength *= weights.imaging;
  if (type == FindingType::sign) strength *= weights.sign;
  if (type == FindingType::history) strength *= weights.history;
  if (observation.past && type != FindingType::history) strength *= weights.past;
  if (observation.status == Status::uncertain) strength *= weights.uncertain;
  if (observation.is_complaint) strength *= 1 + weights.complaint;
  if (observation.explained) strength *= weights.explained;
  if (observation.origin == Origin::nested) strength *= weights.nested;
  if (observation.origin == Origin::partial) strength *= weights.partial * observation.coverage * observation.coverage;
  return strength * (1 - (weights.lab_degree * (1 - observation.degree)));
}

double background_rate(const FindingEntry& finding, const Weights& weights) {
  const double in_diseases = finding.rate_in_diseases + 0.0005;
  return std::pow(finding.rate, 1 - weights.rate_blend) * std::pow(in_diseases, weights.rate_blend);
}

std::vector<Term> gather_terms(const Picture& picture, const std::vector<std::uint8_t>& wanted,
                               const Knowledge& knowledge, const Weights& weights) {
  return Gatherer{picture, wanted, knowledge, weights}.run();
}

}  // namespace noso::inference
