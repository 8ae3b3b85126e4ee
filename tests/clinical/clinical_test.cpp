#include "clinical/strings.h"
#include "clinical/timestamp.h"
#include "clinical/units.h"
#include "support/support.h"

namespace noso::test {
namespace {

std::optional<double> factor(std::string_view from, std::string_view to, const Substance& substance = {}) {
  return conversion_factor(parse_unit(from).value(), parse_unit(to).value(), substance);
}

TEST(Units, SpellingsOfOneUnitAgree) {
  for (const auto* unit : {"K/uL", "10^3/µL", "x10*9/L", "×10⁹/L", "10E9/L", "thou/mm3", "G/L", "/nL"}) {
    EXPECT_NEAR(factor(unit, "x10^9/L").value(), 1, 1e-9) << unit;
  }
}

TEST(Units, CrossDimensionsOnlyWithMolarMassAndCharge) {
  EXPECT_FALSE(factor("mmol/L", "mg/dL"));
  EXPECT_NEAR(factor("mmol/L", "mg/dL", {180.16, {}}).value(), 18.016, 1e-9);
  EXPECT_NEAR(factor("mEq/L", "mg/dL", {40.08, 2}).value(), 2.004, 1e-9);
  EXPECT_FALSE(factor("mg/dL", "mg/24h"));
  EXPECT_FALSE(parse_unit("furlongs"));
}

TEST(Timestamps, HonourZonesAndRefuseAmbiguousDates) {
  EXPECT_EQ(parse_timestamp("1970-01-02"), 24);
  EXPECT_EQ(parse_timestamp("2024-05-01T10:00:00+02:00"), parse_timestamp("2024-05-01T08:00Z"));
  EXPECT_EQ(parse_timestamp("25/04/2024"), parse_timestamp("2024-04-25"));
  EXPECT_FALSE(parse_timestamp("03/04/2024"));
  EXPECT_FALSE(parse_timestamp("2024-02-30"));
}

TEST(Strings, NumbersPrintAsPeopleWriteThem) {
  EXPECT_EQ(format_number(5.9), "5.9");
  EXPECT_EQ(format_number(245000), "245000");
  EXPECT_EQ(format_number(0.1 + 0.2), "0.3");
}

}  // namespace
}  // namespace noso::test
