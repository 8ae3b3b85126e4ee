#include "stats/normal_scores.h"

#include <cmath>

#include "stats/probability.h"

namespace noso::stats {
namespace {

constexpr double step = 2 * score_limit / (quantile_count - 1);

}  // namespace

std::vector<double> quantiles_of(std::vector<double> values) {
  if (values.empty()) return {};
  std::ranges::sort(values);
  std::vector<double> distinct;
  std::vector<double> scores;
  for (auto at = values.begin(); at != values.end();) {
    const auto end = std::upper_bound(at, values.end(), *at);
    const auto rank = static_cast<double>((at - values.begin()) + (end - values.begin())) / 2;
    distinct.push_back(*at);
    scores.push_back(normal_quantile(rank / static_cast<double>(values.size())));
    at = end;
  }
  std::vector<double> quantiles;
  for (std::size_t i = 0; i < quantile_count; ++i) {
    const double score = std::clamp((static_cast<double>(i) * step) - score_limit, scores.front(), scores.back());
    const auto above = static_cast<std::size_t>(std::ranges::lower_bound(scores, score) - scores.begin());
    const std::size_t below = std::max<std::size_t>(above, 1) - 1;
    const double share = above == 0 ? 0 : (score - scores[below]) / (scores[above] - scores[below]);
    quantiles.push_back(distinct[below] + (share * (distinct[above] - distinct[below])));
  }
  return quantiles;
}

double normal_score(double value, std::span<const double> quantiles) {
  if (quantiles.front() == quantiles.back()) return 0;
  value = std::clamp(value, quantiles.front(), quantiles.back());
  // Where many people share the lowest or the highest value, its score is the innermost of theirs.
  const double bound = value == quantiles.back() ? std::nextafter(value, -HUGE_VAL) : value;
  // Halving without a branch, since none could be predicted.
  std::size_t below = 0;
  for (std::size_t left = quantiles.size(); left > 1; left -= left / 2)
    below += (left / 2) * static_cast<std::size_t>(quantiles[below + (left / 2)] <= bound);
  const std::size_t above = below + 1;
  const double share = (value - quantiles[above - 1]) / (quantiles[above] - quantiles[above - 1]);
  return ((static_cast<double>(above - 1) + share) * step) - score_limit;
}

double midmean(std::vector<double> values) {
  std::ranges::sort(values);
  const std::size_t quarter = values.size() / 4;
  return mean(std::span{values}.subspan(quarter, values.size() - (2 * quarter)));
}

}  // namespace noso::stats
