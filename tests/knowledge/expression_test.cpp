#include "clinical/error.h"
#include "support/support.h"

namespace noso::test {
namespace {

using knowledge::Interval;

// "a" is 3, "b" is somewhere below 1, and "c" is unknown.
Interval value_of(std::string_view text) {
  NameIndex analytes{{{"a", 0}, {"b", 1}, {"c", 2}}};
  analytes.seal();
  return knowledge::parse_expression(text, analytes, {}).evaluate([](const knowledge::Instruction& question) {
    return std::array{Interval::exactly(3), Interval{0, 0.99}, Interval{}}.at(question.subject);
  });
}

TEST(Expression, FollowsPrecedence) {
  EXPECT_EQ(value_of("1 + a * 2 ^ 2 - -1").low, 14);
  EXPECT_EQ(value_of("(a > 2) + (a > 5) + max(1, 2, a)").low, 4);
}

TEST(Expression, DecidesOnlyWhatTheIntervalsSettle) {
  EXPECT_TRUE(value_of("b < 1").is_true());
  EXPECT_FALSE(value_of("b < 0.5").is_exact());
  EXPECT_TRUE(value_of("a > 2 or c > 2").is_true());
  EXPECT_TRUE(value_of("a > 5 and c > 2").is_false());
  EXPECT_FALSE(value_of("a > 2 and c > 2").is_exact());
}

TEST(Expression, RefusesWhatItCannotRead) {
  for (const auto* text : {"a +", "(a", "d > 1", "a b", "has(\"x\")"}) EXPECT_THROW(value_of(text), InputError) << text;
}

}  // namespace
}  // namespace noso::test
