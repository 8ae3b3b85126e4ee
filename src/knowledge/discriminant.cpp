#include "knowledge/discriminant.h"

#include <cmath>
#include <numeric>

namespace noso::knowledge {
namespace {

constexpr double ridge = 0.1;

std::vector<std::size_t> all_analytes_of(const Population& population) {
  std::vector<std::size_t> all(population.analytes.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

}  // namespace

Discriminant::Discriminant(const Population& population, std::vector<std::size_t> known)
    : known_{std::move(known)},
      solver_{stats::Matrix{population.analytes.size(), population.well_covariances}.part(known_, known_), ridge} {}

Discriminant::Discriminant(const Population& population) : Discriminant{population, all_analytes_of(population)} {}

std::vector<double> Discriminant::weights_for(std::span<const double> shifts) const {
  std::vector<double> own;
  own.reserve(known_.size());
  for (const std::size_t at : known_) own.push_back(shifts[at]);
  std::vector<double> weights = solver_.solve(own);
  // The covariance times the weights is the shifts, less the ridge times the weights.
  double variance = 1e-12;
  for (std::size_t i = 0; i < own.size(); ++i) variance += weights[i] * (own[i] - (ridge * weights[i]));
  for (double& weight : weights) weight /= std::sqrt(variance);
  return weights;
}

}  // namespace noso::knowledge
