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
