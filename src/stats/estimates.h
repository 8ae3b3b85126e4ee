#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace noso::stats {

// A figure with its 95% confidence interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

// By Wilson's score interval.
Estimate proportion(std::size_t hits, std::size_t count);

// By the percentile bootstrap, seeded. `statistic` is given the indexes of a sample of `count` items.
Estimate bootstrap(std::size_t count, const std::function<double(std::span<const std::size_t>)>& statistic);

// Two-sided and exact: McNemar's test, given the discordant pairs of each kind.
double sign_test(std::size_t wins, std::size_t losses);

}  // namespace noso::stats
