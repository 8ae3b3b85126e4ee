#include "inference/prior.h"

#include <cmath>
#include <numbers>

namespace noso::inference {
namespace {

using knowledge::AgeSpan;
using knowledge::NeededSetting;
using knowledge::Occurrence;

constexpr double impossible = -60;

double age_penalty(const AgeSpan& ages, double stage) {
  const double distance = std::max({0.0, ages.first_stage - stage, stage - ages.last_stage});
  return std::min(12.0, (0.7 * std::min(1.0, distance * 10)) + (3.5 * distance));
}

// From a length of illness to the nearest of a set of courses.
double steps_between(double days, std::size_t courses) {
  constexpr std::array ends{1.0 / 24, 1.0, 10.0, 50.0, 500.0};  // Of minutes, hours, days, weeks and months
  const auto step = std::ranges::lower_bound(ends, days) - ends.begin();
  auto nearest = std::ssize(ends);
  for (std::ptrdiff_t course = 0; course <= std::ssize(ends); ++course) {
    if (((courses >> course) & 1U) != 0) nearest = std::min(nearest, std::abs(step - course));
  }
  return static_cast<double>(nearest);
}

}  // namespace

Prior::Prior(const Picture& picture, const knowledge::Knowledge& knowledge, const knowledge::Weights& weights)
    : picture_{picture}, knowledge_{knowledge}, weights_{weights}, sex_{picture.patient.sex.value_or(Sex::other)} {
  if (const auto age = picture.patient.age) {
    stage_ = knowledge::life_stage(*age);
    log_spread_ = std::log(*age + 10);
  }
  if (const auto days = picture.patient.duration_days) {
    for (std::size_t courses = 1; courses < course_terms_.size(); ++courses)
      course_terms_.at(courses) = -weights.course * steps_between(*days, courses);
  }
}

double Prior::age_term(const AgeSpan& ages) const {
  if (!picture_.patient.age) {
    // An adult is assumed, though less firmly.
    const double stage = std::clamp(ages.first_stage, knowledge::life_stage(20), knowledge::life_stage(70));
    return -weights_.age * age_penalty(ages, stage) / 2;
  }
  using std::numbers::ln10;
  using std::numbers::ln2;
  const double focus = ln2 - std::clamp(ages.log_years - log_spread_, -ln10, ln2);
  return (weights_.age_focus * focus) - (weights_.age * age_penalty(ages, stage_));
}

bool Prior::is_met(const NeededSetting& setting) const {
  return picture_.statuses[setting.finding].value_or(Status::absent) != Status::absent;
}

// Flags are multiplied in, since a branch on each disease's could not be predicted.
PriorTerms Prior::terms(const Occurrence& occurrence, double age, bool lacks_setting) const {
  const double log_share = occurrence.by_sex.at(static_cast<std::size_t>(sex_));
  return {-weights_.has_subtypes * static_cast<double>(occurrence.has_subtypes), age,
          log_share == -HUGE_VAL ? impossible : weights_.sex * log_share, course_terms_.at(occurrence.courses),
          -weights_.setting_unmet * static_cast<double>(lacks_setting)};
}

PriorTerms Prior::terms(Id disease) const {
  const Occurrence& occurrence = knowledge_.occurrences[disease];
  const bool lacks_setting =
      occurrence.needs_setting &&
      std::ranges::none_of(std::ranges::equal_range(knowledge_.needed_settings, disease, {}, &NeededSetting::disease),
                           [&](const NeededSetting& setting) { return is_met(setting); });
  return terms(occurrence, age_term(knowledge_.age_spans[occurrence.ages]), lacks_setting);
}

[[gnu::flatten]] std::vector<double> Prior::sums() const {
  std::vector<double> ages(knowledge_.age_spans.size());
  std::ranges::transform(knowledge_.age_spans, ages.begin(), [&](const AgeSpan& span) { return age_term(span); });
  std::vector<double> all(knowledge_.occurrences.size());
  std::ranges::transform(knowledge_.occurrences, all.begin(), [&](const Occurrence& occurrence) {
    return terms(occurrence, ages[occurrence.ages], occurrence.needs_setting).sum();
  });
  for (const NeededSetting& setting : knowledge_.needed_settings) {
    if (is_met(setting)) all[setting.disease] = terms(setting.disease).sum();
  }
  return all;
}

}  // namespace noso::inference
