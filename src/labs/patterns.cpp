#include "labs/patterns.h"

#include <cmath>

#include "clinical/strings.h"

namespace noso::labs {
namespace {

using knowledge::Knowledge;
using knowledge::LabPattern;

const Result* usable(Id analyte, const Measurements& measurements) {
  const Result* result = measurements.current(analyte);
  return result == nullptr || result->stale || !result->shown.z_score ? nullptr : result;
}

// The weighted cosine of the results and the signature; 0 without two of its analytes, one abnormal in its direction.
double similarity_to(const LabPattern& pattern, const Measurements& measurements) {
  std::size_t shared = 0;
  bool any_abnormal = false;
  double product = 0;
  double patient_length = 0;
  double pattern_length = 0;
  for (const auto& [analyte, typical_z, weight] : pattern.signature) {
    const Result* result = usable(analyte, measurements);
    if (result == nullptr) continue;
    // One extreme value would otherwise set the direction alone.
    const double z = std::clamp(*result->shown.z_score, -8.0, 8.0);
    ++shared;
    any_abnormal |= result->shown.flag != Flag::normal && z * typical_z > 0;
    product += weight * z * typical_z;
    patient_length += weight * z * z;
    pattern_length += weight * typical_z * typical_z;
  }
  // A cosine ignores size, so a healthy panel points somewhere too.
  if (shared < 2 || !any_abnormal || patient_length * pattern_length <= 0) return 0;
  return product / std::sqrt(patient_length * pattern_length);
}

LabPatternMatch match_of(const LabPattern& pattern, double similarity, const Measurements& measurements,
                         const Knowledge& knowledge) {
  const knowledge::Disease& disease = knowledge.diseases[pattern.disease];
  LabPatternMatch match{pattern.key, disease.key, disease.name, similarity};
  for (const knowledge::SignaturePart& part : pattern.signature) {
    const std::string& key = knowledge.analytes[part.analyte].key;
    const Result* result = usable(part.analyte, measurements);
    if (result == nullptr) {
      match.missing_analytes.push_back(key);
      continue;
    }
    const double agreement = *result->shown.z_score * part.typical_z;
    if (agreement > 0) match.matched_analytes.push_back(key);
    if (agreement < 0 && result->shown.flag != Flag::normal) match.unexpected_findings.push_back(key);
  }
  return match;
}

}  // namespace

std::vector<RatioResult> compute_ratios(const Measurements& measurements, const Knowledge& knowledge) {
  std::vector<RatioResult> results;
  for (const knowledge::Ratio& ratio : knowledge.ratios) {
    const auto value = ratio.formula.evaluate([&](const auto& question) { return measurements.answer(question); });
    if (!value.is_exact()) continue;
    std::vector<double> hours;
    for (const Id analyte : ratio.formula.analytes()) {
      const Result* input = measurements.current(analyte);
      if (input != nullptr && input->hours) hours.push_back(*input->hours);
    }
    if (!hours.empty() && std::ranges::max(hours) - std::ranges::min(hours) > 24) continue;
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
    const double similarity = similarity_to(pattern, measurements);
    if (similarity > 0.5) matches.push_back(match_of(pattern, similarity, measurements, knowledge));
  }
  std::ranges::stable_sort(matches, std::greater{}, &LabPatternMatch::similarity_score);
  return matches;
}

}  // namespace noso::labs
