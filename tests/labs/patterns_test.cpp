
#include "support/support.h"

namespace noso::test {
namespace {

TEST(DerivedValues, FollowTheirFormulas) {
  const Briefing briefing = diagnose(
      "60-year-old woman. Na 140, Cl 100, HCO3 16, Cr 1.4 mg/dL, calcium 8 mg/dL, albumin 2 g/dL, AST 80 U/L, ALT 25 "
      "U/L, platelets 120 K/uL");
  EXPECT_EQ(lab(briefing, "anion_gap").value, 24);
  EXPECT_NEAR(lab(briefing, "corrected_calcium").value.value(), 9.6, 1e-9);
  EXPECT_NEAR(lab(briefing, "fib4_index").value.value(), 8, 1e-9);
  EXPECT_NEAR(lab(briefing, "glomerular_filtration_rate").value.value(), 43.07, 0.05);
  EXPECT_EQ(briefing.diagnostic_ratios.at(0).name, "AST/ALT");
  EXPECT_EQ(briefing.diagnostic_ratios.at(0).flag, Flag::high);
}

TEST(DerivedValues, NeedResultsFromOneDay) {
  EXPECT_THROW(lab(diagnose("2024-01-01: Na 140, Cl 100\n2024-03-01: HCO3 16"), "anion_gap"), std::out_of_range);
}

TEST(Trends, GiveDirectionSlopeDeltaAndTheKdigoRise) {
  const Briefing briefing = diagnose("2024-05-03: Cr 2.4 mg/dL\n2024-05-01: Cr 0.8 mg/dL\n2024-05-02: Cr 1.6 mg/dL");
  const LabTrend& trend = briefing.trends.at(0);
  EXPECT_EQ(trend.trend_direction, TrendDirection::increasing);
  EXPECT_NEAR(trend.slope, 0.8 / 24, 1e-9);
  EXPECT_NEAR(trend.delta, 0.8, 1e-9);
  EXPECT_EQ(lab(briefing, "creatinine").value, 2.4);
  EXPECT_THAT(briefing.mapped_findings, Contains(testing::Field(&MappedFinding::finding, "acute creatinine rise")));
}

TEST(Trends, TwoValuesWithNoTimesAreBothKeptAndWarnedOf) {
  const Briefing briefing = diagnose("K 4.0 mmol/L. Potassium 7.0 mmol/L.");
  EXPECT_EQ(briefing.analyzed_labs.size(), 2);
  EXPECT_EQ(briefing.critical_labs.size(), 1);
  EXPECT_THAT(briefing.preprocessing_warnings.at(0), HasSubstr("both"));
}

TEST(Signatures, MatchAnAbnormalPanelAndNoNormalOne) {
  EXPECT_EQ(diagnose("40F. Hb 8 g/dL, MCV 68 fL, ferritin 4 ng/mL, TIBC 520 ug/dL").known_patterns.at(0).pattern_name,
            "iron_deficiency_anemia");
  EXPECT_THAT(diagnose("40F. Hb 13 g/dL, MCV 87 fL, ferritin 50 ng/mL").known_patterns, IsEmpty());
}

TEST(Signatures, NormalResultsCanBeAbnormalTogether) {
  const Briefing leaning =
      diagnose("60F. Calcium 10.2 mg/dL, PTH 63 pg/mL, phosphorus 2.6 mg/dL, chloride 106, ALP 115 U/L");
  EXPECT_THAT(leaning.abnormal_labs, IsEmpty());
  EXPECT_EQ(leaning.collectively_abnormal.at(0).disease, "primary_hyperparathyroidism");
  EXPECT_THAT(diagnose("60F. Calcium 8.7 mg/dL, PTH 17 pg/mL, phosphorus 4.4 mg/dL, chloride 99").collectively_abnormal,
              Not(Contains(testing::Field(&LabPatternMatch::disease, "primary_hyperparathyroidism"))));
}

}  // namespace
}  // namespace noso::test
