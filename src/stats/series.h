#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace noso::stats {

// Least squares; 0 where `x` does not vary.
double slope(std::span<const double> x, std::span<const double> y);

struct MannKendall {
  double s = 0;  // Rising pairs less falling pairs
  double p_value = 1;
};
// Two-sided, by the normal approximation with corrections for ties and continuity.
MannKendall mann_kendall(std::span<const double> values);

// Indexes at which the mean shifts, by optimal partitioning with a squared-error cost. Functional pruning keeps it
// near linear even where nothing shifts. Empty for fewer than four values.
// `least_noise` is the smallest standard deviation that the series is credited with.
std::vector<std::size_t> change_points(std::span<const double> values, double least_noise);

}  // namespace noso::stats
