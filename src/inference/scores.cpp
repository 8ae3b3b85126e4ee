#include "inference/scores.h"

#include <cmath>

#include "clinical/strings.h"

namespace noso::inference {
namespace {

using knowledge::Knowledge;
using knowledge::Weights;

constexpr double least_unknown = 0.05;
constexpr double scant_information = 6;
constexpr double brief_information = 10;
constexpr double middling_information = 40;  // nats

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

std::vector<double> highest_of(std::span<const double> values, std::size_t most) {
  std::vector<double> highest(std::clamp<std::size_t>(values.size(), 1, most));
  std::ranges::partial_sort_copy(values, highest, std::greater{});
  return highest;
}

// Any two medical texts share words, so only what a disease has beyond its rivals counts.
std::vector<double> word_overlaps(const Picture& picture, const Knowledge& knowledge, const Weights& weights) {
  constexpr std::size_t rivals = 20;
  if (picture.words.empty()) return {};
  std::vector<double> sums(knowledge.diseases.size());
  for (const text::NoteWord& word : picture.words) {
    const double script = overlap_of(word, {no_id, 1, 0}, weights);
    const double findings = overlap_of(word, {no_id, 0, 1}, weights);
    for (const knowledge::Overlap& overlap : knowledge.language.words[word.word].overlaps) {
      sums[overlap.disease] += (script * overlap.script) + (findings * overlap.findings);
    }
  }
  const double level = highest_of(sums, rivals).back();
  for (double& sum : sums) sum -= level;
  return sums;
}

// By disease: the `telling` of its usual findings that the case speaks of.
std::vector<double> spoken_of(const Picture& picture, const Knowledge& knowledge) {
  std::vector<double> sums(knowledge.diseases.size());
  for (Id finding = 0; finding < picture.statuses.size(); ++finding) {
    if (!picture.statuses[finding]) continue;
    for (const Id link : knowledge.findings[finding].links)
      sums[knowledge.links[link].disease] += knowledge.links[link].telling;
  }
  return sums;
}

bool can_be_complaint(const Observation& observation, const Knowledge& knowledge) {
  if (!observation.is_complaint || !observation.is_sure()) return false;
  const knowledge::FindingEntry& finding = knowledge.findings[observation.finding];
  return !finding.is_modifier && (finding.type == FindingType::symptom || finding.type == FindingType::sign);
}

struct TermSums {
  double findings = 0;
  float complaint = 0;  // How much of it they explain
  bool supported = false;
};

// By disease.
std::vector<TermSums> sums_of(std::span<const Term> terms, const Picture& picture, const Knowledge& knowledge) {
  std::vector<TermSums> all(knowledge.diseases.size());
  for (const Term& term : terms) {
    TermSums& sums = all[term.disease];
    sums.findings += term.value;
    if (term.kind != EvidenceKind::present && term.kind != EvidenceKind::named) continue;
    sums.supported |= term.value > 0 && !knowledge.findings[term.finding].is_modifier;
    const Observation& observation = picture.observations[term.observation];
    if (term.kind == EvidenceKind::present && can_be_complaint(observation, knowledge))
      sums.complaint += std::sqrt(knowledge.links[term.link].value) * (term.finding == observation.finding ? 1 : 0.5F);
  }
  return all;
}

std::vector<std::uint8_t> flags_of(std::span<const Id> only, std::size_t diseases) {
  std::vector<std::uint8_t> wanted(diseases, only.empty() ? 1 : 0);
  for (const Id id : only) wanted[id] = 1;
  return wanted;
}

}  // namespace

double overlap_of(const text::NoteWord& word, const knowledge::Overlap& overlap, const Weights& weights) {
  const double share = (word.read ? weights.read_overlap : 1) * (word.past ? weights.past_overlap : 1) *
                       (word.is_complaint ? 1 + weights.complaint_overlap : 1);
  return share * ((weights.script_overlap * overlap.script) + (weights.finding_overlap * overlap.findings));
}

Scores::Scores(const Picture& picture, const Knowledge& knowledge, const Weights& weights, std::span<const Id> only)
    : wanted_{flags_of(only, knowledge.diseases.size())},
      terms_{gather_terms(picture, wanted_, knowledge, weights), picture, knowledge, weights},
      parts_(knowledge.diseases.size()),
      probabilities_(knowledge.diseases.size(), -HUGE_VAL) {
  const std::vector<double> overlaps = word_overlaps(picture, knowledge, weights);
  const CaseSize size = size_of(picture, knowledge, weights);
  const std::vector<double> spoken = size.thoroughness > 0 ? spoken_of(picture, knowledge) : std::vector<double>{};
  sharpness_ = std::min(1.2, weights.sharpness * std::pow(middling_information / (size.information + 1), weights.heat));
  // Not fitted, since test sets over-sample rare diseases. A long case has been worked up and referred, and says
  // less about prevalence among first presentations than a short one does.
  prevalence_weight_ = std::min(1.0, std::pow(brief_information / (size.information + 1), 0.4));
  const double overlap_weight = std::pow((size.information + 1) / middling_information, weights.overlap_growth);
  const auto complaints = static_cast<double>(std::ranges::count_if(
      picture.observations, [&](const Observation& one) { return can_be_complaint(one, knowledge); }));

  const Prior prior{picture, knowledge, weights};
  const std::vector<double> priors = only.empty() ? prior.sums() : std::vector<double>{};
  const std::vector<TermSums> all_sums = sums_of(terms_.all(), picture, knowledge);
  for (Id id = 0; id < parts_.size(); ++id) {
    if (wanted_[id] == 0) continue;
    const knowledge::Occurrence& occurrence = knowledge.occurrences[id];
    Parts& parts = parts_[id];
    const TermSums& sums = all_sums[id];
    if (sums.supported) supported_.push_back(id);
    if (!spoken.empty())
      parts.unmentioned = static_cast<float>(-weights.unmentioned * size.thoroughness *
                                             std::max(0.0, occurrence.telling_mass - spoken[id]));
    if (complaints > 0)
      parts.complaint = static_cast<float>(-weights.complaint_unexplained * (1 - (sums.complaint / complaints)));
    if (!overlaps.empty()) parts.word_overlap = static_cast<float>(overlaps[id] * overlap_weight);
    const double suitability = only.empty() ? priors[id] : prior.terms(id).sum();
    probabilities_[id] = prevalence_term(occurrence) + sharpness_ * (suitability + sums.findings + parts.unmentioned +
                                                                     parts.complaint + parts.word_overlap);
  }
  // One everyday symptom by itself most often turns out to be no disease that has a name.
  const double floor = std::max(weights.other_floor, std::min(0.6, 1 - (size.information / scant_information)));
  normalize(weights.other_base + (weights.other_slope * size.information * sharpness_),
            std::clamp(floor, least_unknown, 1.0), weights.other_rival);
}

// A disease that noso lacks would score like one of the near rivals, and better the more the case says.
void Scores::normalize(double unknown_score, double floor, double rival_share) {
  const std::vector<double> leaders = highest_of(probabilities_, 4);
  unknown_score = std::lerp(unknown_score, leaders.back(), rival_share);
  const double highest = std::max(unknown_score, leaders.front());
  double total = std::exp(unknown_score - highest);
  for (double& probability : probabilities_) {
    probability = probability < highest - 60 ? 0 : std::exp(probability - highest);
    total += probability;
  }
  const double scale = (1 - floor) / total;
  for (double& probability : probabilities_) probability *= scale;
  unknown_ = floor + ((1 - floor) * std::exp(unknown_score - highest) / total);
}

std::vector<Id> Scores::ranked(std::size_t most) const {
  std::vector<Id> ids;
  ids.reserve(std::min(most, supported_.size()) + 1);
  double to_beat = most > 0 ? 0 : HUGE_VAL;
  for (const Id id : supported_) {
    if (probabilities_[id] <= to_beat) continue;
    ids.insert(std::ranges::upper_bound(ids, probabilities_[id], std::greater{},
                                        [&](Id other) { return probabilities_[other]; }),
               id);
    keep_first(ids, most);
    if (ids.size() == most) to_beat = probabilities_[ids.back()];
  }
  return ids;
}

}  // namespace noso::inference
