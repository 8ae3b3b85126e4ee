#include "labs/patterns.h"

#include <cmath>

#include "clinical/strings.h"
#include "stats/probability.h"

namespace noso::labs {
namespace {

using knowledge::Knowledge;
using knowledge::LabPattern;

struct Shared {
  Id group = no_id;
  double z = 0;
  double typical_z = 0;
  double weight = 1;
  bool abnormal = false;
};

struct Comparison {
  LabPatternMatch match;
  std::vector<Shared> shared;
};

Comparison compare(const LabPattern& pattern, const Measurements& measurements, const Knowledge& knowledge,
                   bool normal_only) {
  Comparison comparison;
  LabPatternMatch& match = comparison.match;
  double product = 0;
  double patient_length = 0;
  double pattern_length = 0;
  for (const auto& [analyte_id, typical_z, weight] : pattern.signature) {
    const knowledge::Analyte& analyte = knowledge.analytes[analyte_id];
    const Result* result = measurements.current(analyte_id);
    if (result == nullptr || result->stale || !result->shown.z_score) {
      match.missing_analytes.push_back(analyte.key);
      continue;
    }
    const bool abnormal = result->shown.flag != Flag::normal;
    if (normal_only && abnormal) continue;
    // One extreme value would otherwise set the direction alone.
    const double z = std::clamp(*result->shown.z_score, -8.0, 8.0);
    comparison.shared.push_back({analyte.group, z, typical_z, weight, abnormal});
    if (z * typical_z > 0) match.matched_analytes.push_back(analyte.key);
    if (z * typical_z < 0 && abnormal) match.unexpected_findings.push_back(analyte.key);
    product += weight * z * typical_z;
    patient_length += weight * z * z;
    pattern_length += weight * typical_z * typical_z;
  }
  match.pattern_name = pattern.key;
  match.disease = knowledge.diseases[pattern.disease].key;
  match.name = knowledge.diseases[pattern.disease].name;
  if (patient_length * pattern_length > 0)
    match.similarity_score = product / std::sqrt(patient_length * pattern_length);
  return comparison;
}

// One-sided, with the variance that correlated analytes give.
double collective_p_value(const std::vector<Shared>& shared) {
  constexpr double correlation_within_group = 0.8;
  constexpr double correlation_between_groups = 0.1;
  double sum = 0;
  double variance = 0;
  for (const Shared& one : shared) {
    sum += std::sqrt(one.weight) * one.z * std::copysign(1.0, one.typical_z);
    for (const Shared& other : shared) {
      const double correlation = one.group == other.group ? correlation_within_group : correlation_between_groups;
      variance += std::sqrt(one.weight * other.weight) * (&one == &other ? 1 : correlation);
    }
  }
  return stats::normal_tail(sum / std::sqrt(variance));
}

}  // namespace

std::vector<RatioResult> compute_ratios(const Measurements& measurements, const Knowledge& knowledge) {
  std::vector<RatioResult> results;
  for (const knowledge::Ratio& ratio : knowledge.ratios) {
    const auto value = ratio.formula.evaluate([&](const auto& question) { return measurements.answer(question); });
    std::vector<double> hours;
    for (const Id analyte : ratio.formula.analytes()) {
      const Result* input = measurements.current(analyte);
      if (input != nullptr && input->hours) hours.push_back(*input->hours);
    }
    if (!value.is_exact() || (!hours.empty() && std::ranges::max(hours) - std::ranges::min(hours) > 24)) continue;
    RatioResult result{ratio.name,
                       round_to_digits(value.low, 4),
                       {ratio.range.low.value_or(0), ratio.range.high.value_or(0)},
                       Flag::normal,
                       "Within the usual range"};
    if (ratio.range.below(result.value))
      std::tie(result.flag, result.interpretation) = std::pair{Flag::low, ratio.if_low};
    if (ratio.range.above(result.value))
      std::tie(result.flag, result.interpretation) = std::pair{Flag::high, ratio.if_high};
    results.push_back(std::move(result));
  }
  return results;
}

std::vector<LabPatternMatch> match_patterns(const Measurements& measurements, const Knowledge& knowledge) {
  std::vector<LabPatternMatch> matches;
  for (const LabPattern& pattern : knowledge.patterns) {
    auto [match, shared] = compare(pattern, measurements, knowledge, false);
    // A cosine ignores size, so a healthy panel points somewhere too.
    const bool any_abnormal =
        std::ranges::any_of(shared, [](const Shared& one) { return one.abnormal && one.z * one.typical_z > 0; });
    if (shared.size() >= 2 && any_abnormal && match.similarity_score > 0.5) matches.push_back(std::move(match));
  }
  std::ranges::stable_sort(matches, std::greater{}, &LabPatternMatch::similarity_score);
  return matches;
}

std::vector<LabPatternMatch> find_collectively_abnormal(const Measurements& measurements, const Knowledge& knowledge) {
  std::vector<LabPatternMatch> tested;
  for (const LabPattern& pattern : knowledge.patterns) {
    if (!pattern.collectively_abnormal) continue;
    auto [match, shared] = compare(pattern, measurements, knowledge, true);
    if (shared.size() < 2) continue;
    match.p_value = collective_p_value(shared);
    match.is_collectively_abnormal = true;
    tested.push_back(std::move(match));
  }
  for (LabPatternMatch& match : tested) {
    match.p_value = std::min(1.0, match.p_value.value_or(1) * static_cast<double>(tested.size()));
  }
  std::erase_if(tested, [](const LabPatternMatch& match) { return match.p_value >= 0.05; });
  std::ranges::stable_sort(tested, {}, &LabPatternMatch::p_value);
  return tested;
}

}  // namespace noso::labs
