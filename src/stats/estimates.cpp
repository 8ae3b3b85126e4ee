#include "stats/estimates.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <random>
#include <vector>

namespace noso::stats {

Estimate proportion(std::size_t hits, std::size_t count) {
  if (count == 0) return {0, 0, 1};
  constexpr double z = 1.959964;
  const auto n = static_cast<double>(count);
  const double share = static_cast<double>(hits) / n;
  const double centre = (share + (z * z / (2 * n))) / (1 + (z * z / n));
  const double margin = z * std::sqrt((share * (1 - share) / n) + (z * z / (4 * n * n))) / (1 + (z * z / n));
  return {share, hits == 0 ? 0 : centre - margin, hits == count ? 1 : centre + margin};
}

Estimate bootstrap(std::size_t count, const std::function<double(std::span<const std::size_t>)>& statistic) {
  if (count == 0) return {};
  constexpr std::size_t rounds = 1000;
  std::vector<std::size_t> sample(count);
  std::iota(sample.begin(), sample.end(), 0);
  const double value = statistic(sample);
  std::mt19937_64 random{count};
  std::vector<double> values(rounds);
  for (double& resampled : values) {
    for (std::size_t& index : sample) index = random() % count;
    resampled = statistic(sample);
  }
  std::ranges::sort(values);
  return {value, values[rounds / 40], values[rounds - 1 - (rounds / 40)]};
}

double sign_test(std::size_t wins, std::size_t losses) {
  const auto n = static_cast<double>(wins + losses);
  double log_chance = -n * std::numbers::ln2;
  double tail = 0;
  for (std::size_t k = 0; k <= std::min(wins, losses); ++k) {
    tail += std::exp(log_chance);
    log_chance += std::log((n - static_cast<double>(k)) / static_cast<double>(k + 1));
  }
  return std::min(1.0, 2 * tail);
}

}  // namespace noso::stats
