#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

// A value's normal score is the z that has its rank in a population. Curves are straight between fixed scores.
namespace noso::stats {

inline constexpr double score_limit = 3;
inline constexpr std::size_t quantile_count = 25;
inline constexpr std::size_t knot_count = 13;

// The values at evenly spaced scores. Ties share their middle rank.
std::vector<double> quantiles_of(std::vector<double> values);
double normal_score(double value, std::span<const double> quantiles);
// The mean of the middle half: as robust as a median, without its steps on rounded values.
double midmean(std::vector<double> values);

// Where a score lies among the knots of a curve.
struct KnotPosition {
  std::size_t knot = 0;
  double beyond = 0;  // From 0 at that knot to 1 at the next

  explicit KnotPosition(double score) {
    const double steps =
        (std::clamp(score, -score_limit, score_limit) + score_limit) / (2 * score_limit) * (knot_count - 1);
    knot = std::min(static_cast<std::size_t>(steps), knot_count - 2);
    beyond = steps - static_cast<double>(knot);
  }
  [[nodiscard]] double on(std::span<const double> curve) const {
    return curve[knot] + (beyond * (curve[knot + 1] - curve[knot]));
  }
};

}  // namespace noso::stats
