#include "stats/prediction.h"

#include <gtest/gtest.h>

#include "stats/linear.h"
#include "stats/normal_scores.h"

namespace noso::stats {
namespace {

TEST(Prediction, AurocCountsATieAsHalf) {
  EXPECT_DOUBLE_EQ(auroc({{0.1, false}, {0.4, false}, {0.4, true}, {0.8, true}}).value, 0.875);
}

TEST(NormalScores, FollowRankAndGiveTiesTheirMiddle) {
  std::vector<double> even;
  std::vector<double> mostly_zero;
  for (int i = 0; i < 1000; ++i) {
    even.push_back(i);
    mostly_zero.push_back(i < 680 ? 0 : i);
  }
  EXPECT_NEAR(normal_score(841, quantiles_of(even)), 1, 0.02);
  EXPECT_EQ(normal_score(1e9, quantiles_of(even)), score_limit);
  EXPECT_NEAR(normal_score(0, quantiles_of(mostly_zero)), -0.41, 0.25);
}

TEST(Linear, AKnownVariableNarrowsOneThatCorrelatesWithIt) {
  const std::vector<std::size_t> first{0};
  const std::vector<std::size_t> second{1};
  const Conditional given = condition({2, {1, 0.6, 0.6, 1}}, first, second);
  EXPECT_NEAR(given.slopes(0, 0), 0.6, 0.01);
  EXPECT_NEAR(given.spread(0, 0), 0.8, 0.01);
}

}  // namespace
}  // namespace noso::stats
