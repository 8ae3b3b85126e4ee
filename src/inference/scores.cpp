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
constexpr double scant_information = 6;
constexpr double brief_information = 10;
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
    }
    for (Term& term : terms) {
      if (term.kind == EvidenceKind::named) continue;
      Side& side = sides_.at(term.value < 0 ? 1 : 0);
      if (is_counted(term.finding, side)) {
        term.value = 0;
        continue;
      }
      term.value *= static_cast<float>(std::lerp(weights_.repeated_word, 1.0, novelty(term, side)));
      side.findings.push_back(term.finding);
    }
  }

 private:
  struct Side {
    std::bitset<most_bases> bases;
    std::vector<Id> findings;
  };

  [[nodiscard]] bool is_counted(Id finding, const Side& side) const {
    return std::ranges::any_of(side.findings, [&](Id counted) {
      return knowledge_.is_a(finding, counted) || contains(knowledge_.findings[counted].ancestors, finding);
    });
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
    if (observation.is_conclusion) size.information += scant_information;
    const knowledge::FindingEntry& finding = knowledge.findings[observation.finding];
    size.information -= std::log(background_rate(finding, weights)) * (finding.type == FindingType::history ? 0.5 : 1);
    const bool at_bedside = finding.type == FindingType::symptom || finding.type == FindingType::sign;
    if (at_bedside && observation.origin == Origin::stated) size.thoroughness = std::min(1.0, size.thoroughness + 0.2);
  }
  return size;
}

double nth_highest(std::vector<double> values, std::size_t place) {
  const auto nth = values.begin() + static_cast<std::ptrdiff_t>(std::min(place, values.size()) - 1);
  std::ranges::nth_element(values, nth, std::greater{});
  return *nth;
}

// Any two medical texts share words, so only what a disease has beyond its rivals counts.
std::vector<double> word_overlaps(const Picture& picture, const Knowledge& knowledge, const Weights& weights) {
  constexpr std::size_t rivals = 20;
  std::vector<double> sums(knowledge.diseases.size());
  for (const text::NoteWord& word : picture.words) {
    const double script = overlap_of(word, {no_id, 1, 0}, weights);
    const double findings = overlap_of(word, {no_id, 0, 1}, weights);
    for (const knowledge::Overlap& overlap : knowledge.language.words[word.word].overlaps) {
      sums[overlap.disease] += (script * overlap.script) + (findings * overlap.findings);
    }
  }
  const double level = nth_highest(sums, rivals);
  for (double& sum : sums) sum -= level;
  return sums;
}

// By disease: the `telling` of its usual findings that the case says nothing of.
std::vector<double> passed_over(const Picture& picture, const Knowledge& knowledge) {
  std::vector<double> sums;
  for (const knowledge::Disease& disease : knowledge.diseases) sums.push_back(disease.telling_mass);
  for (Id finding = 0; finding < picture.statuses.size(); ++finding) {
    if (!picture.statuses[finding]) continue;
    for (const Id link : knowledge.findings[finding].links)
      sums[knowledge.links[link].disease] -= knowledge.links[link].telling;
  }
  return sums;
}

bool can_be_complaint(const Observation& observation, const Knowledge& knowledge) {
  const FindingType type = knowledge.findings[observation.finding].type;
  return observation.is_complaint && observation.is_sure() && !knowledge.findings[observation.finding].is_modifier &&
         (type == FindingType::symptom || type == FindingType::sign);
}

void add_terms(std::span<const Term> terms, const Picture& picture, const Knowledge& knowledge, Scores::Parts& parts) {
  for (const Term& term : terms) {
    parts.findings += term.value;
    if (term.kind == EvidenceKind::partial) continue;
    parts.supported |=
        term.value > 0 && term.kind != EvidenceKind::risk_factor && !knowledge.findings[term.finding].is_modifier;
    if (term.link == no_id) continue;
    const knowledge::Link& link = knowledge.links[term.link];
    const Observation& observation = picture.observations[term.observation];

    if (term.kind == EvidenceKind::present && can_be_complaint(observation, knowledge)) {
      parts.complaint += std::sqrt(link.value) * (term.finding == observation.finding ? 1 : 0.5);
    }
  }
}

}  // namespace

double overlap_of(const text::NoteWord& word, const knowledge::Overlap& overlap, const Weights& weights) {
  const double share = (word.read ? weights.read_overlap : 1) * (word.past ? weights.past_overlap : 1) *
                       (word.is_complaint ? 1 + weights.complaint_overlap : 1);
  return share * ((weights.script_overlap * overlap.script) + (weights.finding_overlap * overlap.findings));
}

Scores::Scores(const Picture& picture, const Knowledge& knowledge, const Weights& weights, std::span<const Id> only)
    : parts_(knowledge.diseases.size()), probabilities_(knowledge.diseases.size(), -HUGE_VAL) {
  std::vector<std::uint8_t> wanted(parts_.size(), only.empty() ? 1 : 0);
  for (const Id id : only) wanted[id] = 1;
  group_terms(gather_terms(picture, wanted, knowledge, weights));
  const std::vector<double> overlaps = word_overlaps(picture, knowledge, weights);
  const std::vector<double> unmentioned = passed_over(picture, knowledge);
  const CaseSize size = size_of(picture, knowledge, weights);
  sharpness_ = std::min(1.2, weights.sharpness * std::pow(middling_information / (size.information + 1), weights.heat));
  // Not fitted, since test sets over-sample rare diseases. A long case has been worked up and referred, and says
  // less about prevalence among first presentations than a short one does.
  const double prevalence_weight = std::min(1.0, std::pow(brief_information / (size.information + 1), 0.4));
  const double overlap_weight = std::pow((size.information + 1) / middling_information, weights.overlap_growth);
  const auto complaints = static_cast<double>(std::ranges::count_if(
      picture.observations, [&](const Observation& one) { return can_be_complaint(one, knowledge); }));

  Damper damper{picture, knowledge, weights};
  for (Id id = 0; id < parts_.size(); ++id) {
    if (wanted[id] == 0) continue;
    const knowledge::Disease& disease = knowledge.diseases[id];
    Parts& parts = parts_[id];
    damper.damp(std::span{terms_}.subspan(starts_[id], starts_[id + 1] - starts_[id]));
    add_terms(terms(id), picture, knowledge, parts);
    parts.unmentioned = -weights.unmentioned * size.thoroughness * std::max(0.0, unmentioned[id]);
    parts.complaint = complaints > 0 ? -weights.complaint_unexplained * (1 - (parts.complaint / complaints)) : 0;
    parts.word_overlap = overlaps[id] * overlap_weight;
    parts.prior = prior_terms(disease, picture, weights);
    probabilities_[id] =
        (prevalence_weight * (std::log(disease.prevalence) + 6)) +
        sharpness_ * (parts.prior.sum() + parts.findings + parts.unmentioned + parts.complaint + parts.word_overlap);
  }
  // One everyday symptom by itself most often turns out to be no disease that has a name.
  Weights tempered = weights;
  tempered.other_floor = std::max(weights.other_floor, std::min(0.6, 1 - (size.information / scant_information)));
  normalize(weights.other_base + (weights.other_slope * size.information * sharpness_), tempered);
}

// A disease that noso lacks would score like one of the near rivals, and better the more the case says.
void Scores::normalize(double unknown_score, const Weights& weights) {
  unknown_score = std::lerp(unknown_score, nth_highest(probabilities_, 4), weights.other_rival);
  const double floor = std::clamp(weights.other_floor, least_unknown, 1.0);
  const double highest = std::max(unknown_score, std::ranges::max(probabilities_));
  double total = std::exp(unknown_score - highest);
  for (double& probability : probabilities_) {
    probability = probability < highest - 60 ? 0 : std::exp(probability - highest);
    total += probability;
  }
  for (double& probability : probabilities_) probability *= (1 - floor) / total;
  unknown_ = floor + ((1 - floor) * std::exp(unknown_score - highest) / total);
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
    if (parts_[id].supported && probabilities_[id] > 0) ids.push_back(id);
  }
  const auto middle = ids.begin() + static_cast<std::ptrdiff_t>(std::min(most, ids.size()));
  std::ranges::partial_sort(ids, middle, {}, [&](Id id) { return std::pair{-probabilities_[id], id}; });
  keep_first(ids, most);
  return ids;
}

}  // namespace noso::inference
