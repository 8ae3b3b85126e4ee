#pragma once

#include <span>

namespace noso::stats {

double mean(std::span<const double> values);
// P(Z > z) for a standard normal Z.
double normal_tail(double z);
// The z that has this share below it.
double normal_quantile(double share);
double logistic(double log_odds);
// Shannon entropy in bits, of weights that need not sum to 1.
double entropy(std::span<const double> weights);
// Clamped to [-20, 20].
double log_odds(double probability);

}  // namespace noso::stats
