#pragma once

#include "knowledge/risk_model.h"
#include "stats/linear.h"

namespace noso::knowledge {

// Tells patterns from a population's well people, by some of its analytes.
class Discriminant {
 public:
  // By the analytes at `known`, or by all.
  Discriminant(const Population& population, std::vector<std::size_t> known);
  explicit Discriminant(const Population& population);

  // The best weights for a pattern, scaled so that their sum over centred scores has a variance of 1 among the well.
  [[nodiscard]] std::vector<double> weights_for(std::span<const double> shifts) const;

 private:
  std::vector<std::size_t> known_;
  stats::Solver solver_;
};

}  // namespace noso::knowledge
