#include "stats/series.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numbers>
#include <numeric>

#include "stats/probability.h"

namespace noso::stats {
namespace {

// From the median step between neighbours, which a few shifts in level leave alone.
double noise_of(std::span<const double> values) {
  std::vector<double> steps;
  for (std::size_t i = 1; i < values.size(); ++i) steps.push_back(std::abs(values[i] - values[i - 1]));
  std::ranges::sort(steps);
  constexpr double median_of_half_normal = 0.6745;
  return steps[(steps.size() - 1) / 2] / (median_of_half_normal * std::numbers::sqrt2);
}

}  // namespace

double slope(std::span<const double> x, std::span<const double> y) {
  const double mean_x = mean(x);
  const double mean_y = mean(y);
  double covariance = 0;
  double variance = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    covariance += (x[i] - mean_x) * (y[i] - mean_y);
    variance += (x[i] - mean_x) * (x[i] - mean_x);
  }
  return variance > 0 ? covariance / variance : 0;
}

MannKendall mann_kendall(std::span<const double> values) {
  MannKendall result;
  std::map<double, double> ties;
  for (std::size_t i = 0; i < values.size(); ++i) {
    ++ties[values[i]];
    for (std::size_t j = i + 1; j < values.size(); ++j) {
      if (values[j] != values[i]) result.s += values[j] > values[i] ? 1 : -1;
    }
  }
  const auto spread = [](double n) { return n * (n - 1) * ((2 * n) + 5) / 18; };
  double variance = spread(static_cast<double>(values.size()));
  for (const auto& [value, count] : ties) variance -= spread(count);
  if (variance > 0 && result.s != 0) result.p_value = 2 * normal_tail((std::abs(result.s) - 1) / std::sqrt(variance));
  return result;
}

std::vector<std::size_t> change_points(std::span<const double> values, double least_noise) {
  constexpr std::size_t shortest = 2;
  const std::size_t n = values.size();
  if (n < 2 * shortest) return {};
  const double noise = std::max({noise_of(values), least_noise, 1e-12});
  std::vector<double> sums{0};
  std::vector<double> squares{0};
  for (const double value : values) {
    const double scaled = (value - values[0]) / noise;
    sums.push_back(sums.back() + scaled);
    squares.push_back(squares.back() + (scaled * scaled));
  }
  const auto cost = [&](std::size_t from, std::size_t to) {
    return squares[to] - squares[from] - (std::pow(sums[to] - sums[from], 2) / static_cast<double>(to - from));
  };
  const double penalty = 3 * std::log(static_cast<double>(n));
  std::vector<double> best(n + 1, std::numeric_limits<double>::infinity());
  std::vector<std::size_t> last_change(n + 1, 0);
  std::vector<std::size_t> starts;
  best[0] = -penalty;
  for (std::size_t end = shortest; end <= n; ++end) {
    const std::size_t newest = end - shortest;
    // A start that was already worse than breaking at `newest` can never win again.
    std::erase_if(starts, [&](std::size_t start) { return best[start] + cost(start, newest) > best[newest]; });
    if (std::isfinite(best[newest])) starts.push_back(newest);
    for (const std::size_t start : starts) {
      const double total = best[start] + cost(start, end) + penalty;
      if (total < best[end]) {
        best[end] = total;
        last_change[end] = start;
      }
    }
  }
  std::vector<std::size_t> changes;
  for (std::size_t at = last_change[n]; at > 0; at = last_change[at]) changes.push_back(at);
  std::ranges::reverse(changes);
  return changes;
}

}  // namespace noso::stats
