#include "labs/patterns.h"

#include <cmath>

#include "clinical/strings.h"

namespace noso::labs {
namespace {

using knowledge::Knowledge;
using knowledge::LabPattern;

struct Comparison {
  LabPatternMatch match;
  std::size_t shared = 0;
  bool any_abnormal = false;  // In the direction of the signature
};

Comparison compare(const LabPattern& pattern, const Measurements& measurements, const Knowledge& knowledge) {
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

    // One extreme value would otherwise set the direction alone.
    const double z = std::clamp(*result->shown.z_score, -8.0, 8.0);
    ++comparison.shared;
    comparison.any_abnormal |= abnormal && z * typical_z > 0;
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
    auto [match, shared, any_abnormal] = compare(pattern, measurements, knowledge);
    // A cosine ignores size, so a healthy panel points somewhere too.
    if (shared >= 2 && any_abnormal && match.similarity_score > 0.5) matches.push_back(std::move(match));
  }
  std::ranges::stable_sort(matches, std::greater{}, &LabPatternMatch::similarity_score);
  return matches;
}

}  // namespace noso::labs
