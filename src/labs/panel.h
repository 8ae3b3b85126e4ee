#pragma once

#include <array>
#include <cmath>

#include "labs/measurements.h"

namespace noso::labs {

// By population, the factor for each of its analytes that aligns a cohort with it. Empty for none.
using Recentring = std::vector<std::vector<double>>;

// One person's current results as bare numbers, with NaN for what is missing.
struct Panel {
  std::optional<double> age;
  std::optional<Sex> sex;  // Never `other`, which counts as unknown
  bool pregnant = false;
  std::vector<double> values;  // By analyte
  std::vector<knowledge::Limits> ranges;
  // By population and then by sex, male first: its variables' normal scores. Both sexes where it is unknown.
  std::vector<std::array<std::vector<double>, 2>> scores;

  explicit Panel(const knowledge::Knowledge& knowledge);

  void set_person(const PatientProfile& patient);
  // Fills `scores`.
  void standardize(std::span<const knowledge::Population> populations, const Recentring& recentring = {});

  [[nodiscard]] bool has(Id analyte) const { return !std::isnan(values[analyte]); }
  [[nodiscard]] bool may_be(Sex which) const { return sex.value_or(which) == which; }
  // The mean over the sexes that the person may be.
  [[nodiscard]] double score(std::size_t population, std::size_t variable) const {
    const auto& [male, female] = scores[population];
    if (sex) return (sex == Sex::male ? male : female)[variable];
    return (male[variable] + female[variable]) / 2;
  }
};

// Leaves out what is derived or stale, and a bound that does not show the result to be abnormal.
Panel panel_of(const Measurements& measurements, const PatientProfile& patient, const knowledge::Knowledge& knowledge);

}  // namespace noso::labs
