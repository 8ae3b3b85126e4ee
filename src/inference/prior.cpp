#include "inference/prior.h"

#include <cmath>

namespace noso::inference {
namespace {

constexpr double impossible = -60;

// A month matters to a newborn as a decade does to an adult.
double life_stage(double years) { return std::log(years + 0.08); }

double age_term(const knowledge::Disease& disease, std::optional<double> age, const knowledge::Weights& weights) {
  // With no age given, an adult is assumed, though less firmly.
  const double stage = life_stage(age.value_or(std::clamp(disease.youngest, 20.0, 70.0)));
  const double distance = std::max({0.0, life_stage(disease.youngest) - stage, stage - life_stage(disease.oldest)});
  const double penalty = std::min(12.0, (0.7 * std::min(1.0, distance * 10)) + (3.5 * distance));
  if (!age) return -weights.age * penalty / 2;
  const double focus = -std::log(std::clamp((disease.oldest - disease.youngest) / (*age + 10), 0.1, 2.0) / 2);
  return (weights.age_focus * focus) - (weights.age * penalty);
}

double sex_term(const knowledge::Disease& disease, std::optional<Sex> sex, const knowledge::Weights& weights) {
  const double commoner = std::max(disease.female_share, 1 - disease.female_share);
  if (sex.value_or(Sex::other) == Sex::other) return weights.sex * std::log(0.5 / commoner);
  const double share = sex == Sex::female ? disease.female_share : 1 - disease.female_share;
  return share <= 0 ? impossible : weights.sex * std::log(share / commoner);
}

double course_term(const knowledge::Disease& disease, std::optional<double> days, const knowledge::Weights& weights) {
  if (!days || disease.course.empty()) return 0;
  constexpr std::array ends{1.0 / 24, 1.0, 10.0, 50.0, 500.0};  // Of minutes, hours, days, weeks and months
  const auto step = std::ranges::lower_bound(ends, *days) - ends.begin();
  auto nearest = static_cast<std::ptrdiff_t>(ends.size());
  for (const knowledge::Course course : disease.course)
    nearest = std::min(nearest, std::abs(step - static_cast<int>(course)));
  return -weights.course * static_cast<double>(nearest);
}

}  // namespace

PriorTerms prior_terms(const knowledge::Disease& disease, const Picture& picture, const knowledge::Weights& weights) {
  const bool setting_met = disease.needs.empty() || std::ranges::any_of(disease.needs, [&](Id setting) {
                             return picture.statuses[setting].value_or(Status::absent) != Status::absent;
                           });
  return {disease.has_subtypes ? -weights.has_subtypes : 0, age_term(disease, picture.patient.age, weights),
          sex_term(disease, picture.patient.sex, weights), course_term(disease, picture.patient.duration_days, weights),
          setting_met ? 0 : -weights.setting_unmet};
}

}  // namespace noso::inference
