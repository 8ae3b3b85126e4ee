#include "stats/series.h"

#include <algorithm>
#include <cmath>
#include <limits>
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

// Sorts by merging, which tells how many pairs were falling.
double sort_counting_falls(std::span<double> values) {
  if (values.size() < 2) return 0;
  const auto early = values.first(values.size() / 2);
  const auto late = values.subspan(early.size());
  double falls = sort_counting_falls(early) + sort_counting_falls(late);
  for (const double value : late) falls += static_cast<double>(early.end() - std::ranges::upper_bound(early, value));
  std::ranges::inplace_merge(values, values.begin() + std::ssize(early));
  return falls;
}

// Of all the levels that the last segment may have, those up to `highest` are best served by one that begins at
// `start`.
struct Levels {
  double highest = 0;
  std::size_t start = 0;
};

// Gives `newest` the levels at which it does better. `kept(start)` is the interval in which it does not.
template <class Kept>
std::vector<Levels> admit_start(const std::vector<Levels>& before, std::size_t newest, const Kept& kept) {
  std::vector<Levels> after;
  const auto add = [&](double highest, std::size_t start) {
    if (after.empty() || after.back().start != start) after.push_back({highest, start});
    after.back().highest = highest;
  };
  double lowest = -HUGE_VAL;
  for (const auto& [highest, start] : before) {
    const auto [low, high] = kept(start);
    if (std::max(low, lowest) <= std::min(high, highest)) {
      if (low > lowest) add(low, newest);
      add(std::min(high, highest), start);
    }
    if (high < highest || low > highest) add(highest, newest);
    lowest = highest;
  }
  return after;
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
  std::vector<double> sorted(values.begin(), values.end());
  const auto pairs = [](double n) { return n * (n - 1) / 2; };
  const auto spread = [](double n) { return n * (n - 1) * ((2 * n) + 5) / 18; };
  MannKendall result{pairs(static_cast<double>(values.size())) - (2 * sort_counting_falls(sorted))};
  double variance = spread(static_cast<double>(values.size()));
  for (auto tie = sorted.begin(); tie != sorted.end();) {
    const auto end = std::upper_bound(tie + 1, sorted.end(), *tie);
    result.s -= pairs(static_cast<double>(end - tie));
    variance -= spread(static_cast<double>(end - tie));
    tie = end;
  }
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
  std::vector<Levels> levels{{HUGE_VAL, 0}};
  best[0] = -penalty;
  for (std::size_t end = shortest; end <= n; ++end) {
    const std::size_t newest = end - shortest;
    const auto kept = [&](std::size_t start) {
      const auto length = static_cast<double>(newest - start);
      const double lead = best[newest] - best[start] - cost(start, newest);
      if (lead < 0) return std::pair{HUGE_VAL, -HUGE_VAL};
      const double level = (sums[newest] - sums[start]) / length;
      return std::pair{level - std::sqrt(lead / length), level + std::sqrt(lead / length)};
    };
    if (newest >= shortest) levels = admit_start(levels, newest, kept);
    for (const auto& [highest, start] : levels) {
      const double total = best[start] + cost(start, end) + penalty;
      if (std::pair{total, start} < std::pair{best[end], last_change[end]}) {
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
