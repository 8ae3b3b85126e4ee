#pragma once

#include "stats/linear.h"

namespace noso::stats {

// Log odds that are an intercept, plus a slope times one plain variable, plus a curve of each normal score.
struct AdditiveModel {
  double intercept = 0;
  double slope = 0;
  std::vector<std::vector<double>> curves;  // Their heights at the knots

  [[nodiscard]] double log_odds(std::span<const double> scores, double plain) const;
};

struct Example {
  std::span<const double> scores;
  double plain = 0;
  bool is_case = false;
};

// By penalised maximum likelihood, from `start` if it has curves. A larger penalty gives a flatter curve.
// Each curve averages 0 over the examples.
AdditiveModel fit_additive(std::span<const Example> examples, std::span<const double> curve_penalties,
                           const AdditiveModel& start = {});

// Relative penalties that spare the curves which a first fit found steep. One for all would flatten those, or leave
// noise in the rest.
std::vector<double> adaptive_penalties(const AdditiveModel& pilot);

}  // namespace noso::stats
