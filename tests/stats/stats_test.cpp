#include <cmath>
#include <random>
#include <utility>

#include "stats/estimates.h"
#include "stats/probability.h"
#include "stats/series.h"
#include "support/support.h"

namespace noso::test {
namespace {

TEST(Series, MannKendallOnSixRisingValues) {
  const auto result = stats::mann_kendall(std::vector{1.0, 2.0, 3.0, 4.0, 5.0, 6.0});
  EXPECT_EQ(result.s, 15);
  EXPECT_NEAR(result.p_value, 0.00853, 1e-4);  // z = 14 / sqrt(6 * 5 * 17 / 18)
}

TEST(Series, ChangePointsFindAStepAndNoneInNoise) {
  EXPECT_THAT(stats::change_points(std::vector{1.0, 1.1, 0.9, 1.0, 3.0, 3.1, 2.9}, 0.05), ElementsAre(4));
  EXPECT_THAT(stats::change_points(std::vector{1.0, 1.1, 0.9, 1.0, 1.05, 0.95}, 0.05), IsEmpty());
  EXPECT_THAT(stats::change_points(std::vector{1.0, 1.0, 9.0}, 0.05), IsEmpty());
}

// With ties, and a jump now and then.
std::vector<double> wandering(std::mt19937& random) {
  std::vector<double> values(4 + (random() % 60));
  double level = 0;
  for (double& value : values) {
    if (random() % 12 == 0) level = static_cast<double>(random() % 9);
    value = level + (static_cast<double>(random() % 30) / 7);
  }
  return values;
}

TEST(Series, MannKendallCountsEveryPair) {
  std::mt19937 random{1};
  for (int round = 0; round < 200; ++round) {
    const std::vector<double> values = wandering(random);
    double balance = 0;
    for (std::size_t late = 0; late < values.size(); ++late) {
      for (const double early : std::span{values}.first(late))
        balance += static_cast<int>(values[late] > early) - static_cast<int>(values[late] < early);
    }
    EXPECT_EQ(stats::mann_kendall(values).s, balance);
  }
}

TEST(Series, ChangePointsAreAsGoodAsTheBestOfAllCuts) {
  constexpr double noise = 2.5;  // More than any of these series shows of its own
  std::mt19937 random{2};
  for (int round = 0; round < 300; ++round) {
    const std::vector<double> values = wandering(random);
    if (values.size() < 16) continue;
    const auto cost = [&](std::size_t from, std::size_t to) {
      const auto part = std::span{values}.subspan(from, to - from);
      const double mean = stats::mean(part);
      double sum = 3 * std::log(static_cast<double>(values.size()));
      for (const double value : part) sum += std::pow((value - mean) / noise, 2);
      return sum;
    };
    std::vector<double> best(values.size() + 1, HUGE_VAL);
    best[0] = 0;
    for (std::size_t to = 2; to <= values.size(); ++to) {
      for (std::size_t from = 0; from + 2 <= to; ++from) best[to] = std::min(best[to], best[from] + cost(from, to));
    }
    double found = 0;
    std::size_t from = 0;
    for (const std::size_t cut : stats::change_points(values, noise)) found += cost(std::exchange(from, cut), cut);
    EXPECT_NEAR(found + cost(from, values.size()), best.back(), 1e-9);
  }
}

TEST(Series, SlopeIsInUnitsOfX) {
  EXPECT_DOUBLE_EQ(stats::slope(std::vector{0.0, 2.0, 4.0}, std::vector{1.0, 2.0, 3.0}), 0.5);
}

TEST(Probability, EntropyIsInBits) { EXPECT_DOUBLE_EQ(stats::entropy(std::vector{2.0, 2.0, 2.0, 2.0, 0.0}), 2); }

TEST(Estimates, WilsonIntervalAndSignTest) {
  EXPECT_NEAR(stats::proportion(8, 10).low, 0.4902, 1e-4);
  EXPECT_NEAR(stats::proportion(8, 10).high, 0.9433, 1e-4);
  EXPECT_NEAR(stats::sign_test(9, 1), 22.0 / 1024, 1e-12);
  EXPECT_EQ(stats::sign_test(0, 0), 1);
}

}  // namespace
}  // namespace noso::test
