#pragma once

#include <map>

#include "knowledge/risk_model.h"
#include "stats/linear.h"

namespace noso::screening {

// What a person's missing scores may be, given their known ones and the population's correlations.
class Imputation {
 public:
  static constexpr std::size_t draw_count = 64;

  Imputation(const knowledge::Population& population, std::span<const double> scores);

  [[nodiscard]] const std::vector<std::size_t>& unknown() const { return unknown_; }
  // For scores with the same ones missing: the expected value of each that is.
  [[nodiscard]] std::vector<double> expected(std::span<const double> scores) const;
  // One of a fixed, evenly spread set of departures from those, so that a person always gets the same risk.
  [[nodiscard]] double departure(std::size_t draw, std::size_t unknown) const { return departures_(draw, unknown); }

 private:
  std::vector<std::size_t> known_;
  std::vector<std::size_t> unknown_;
  stats::Matrix slopes_;
  stats::Matrix departures_;
};

// Keeps those that were used lately: one for each thread.
class Imputations {
 public:
  const Imputation& of(const knowledge::Population& population, std::span<const double> scores);

 private:
  std::map<std::pair<const knowledge::Population*, std::string>, Imputation> kept_;
};

}  // namespace noso::screening
