#include "stats/probability.h"

#include <algorithm>
#include <boost/math/special_functions/erf.hpp>
#include <cmath>
#include <numbers>
#include <numeric>

namespace noso::stats {

double mean(std::span<const double> values) {
  return values.empty() ? 0 : std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double normal_tail(double z) { return std::erfc(z / std::numbers::sqrt2) / 2; }

double entropy(std::span<const double> weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  double bits = 0;
  for (const double weight : weights) {
    if (weight > 0) bits -= weight / total * std::log2(weight / total);
  }
  return bits;
}

double log_odds(double probability) {
  constexpr double limit = 20;
  return std::clamp(std::log(probability) - std::log1p(-probability), -limit, limit);
}

double normal_quantile(double share) { return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * share); }

double logistic(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

}  // namespace noso::stats
