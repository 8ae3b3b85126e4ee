#include <fmt/format.h>

#include "labs/interpret.h"
#include "support/support.h"

namespace noso::test {
namespace {

Briefing with_result(const std::string& fields, const std::string& patient = R"("age": 45, "sex": "male")",
                     UnitSystem units = UnitSystem::unknown) {
  return diagnose(fmt::format(R"({{{}, "lab_panels": [{{"values": [{{{}}}]}}]}})", patient, fields),
                  {Step::labs, 10, units});
}

Briefing with(std::string_view name, std::string_view value, std::string_view unit) {
  return with_result(fmt::format(R"("test_name": "{}", "value": "{}", "unit": "{}")", name, value, unit));
}

TEST(LabReading, GivesTheRightAnalyteAndValue) {
  struct Example {
    const char *name, *value, *unit, *key;
    double expected;
  };
  for (const auto& [name, value, unit, key, expected] :
       std::vector<Example>{{"Glucose", "10", "mmol/L", "glucose", 180.2},
                            {"Urea", "10", "mmol/L", "blood_urea_nitrogen", 28.01},
                            {"Urea", "60", "mg/dL", "blood_urea_nitrogen", 27.99},
                            {"HbA1c", "48", "mmol/mol", "hemoglobin_a1c", 6.54},
                            {"Platelets", "180,000", "/mm3", "platelets", 180},
                            {"Platelets", "180 000", "/uL", "platelets", 180},
                            {"Platelets", "150 109/L", "", "platelets", 150},
                            {"WBC", "7.200", "/µL", "white_blood_cells", 7.2},
                            {"Creatinine", "1,250", "mg/dL", "creatinine", 1.25},
                            {"Serum K+", "5,9 H", "mmol/l", "potassium", 5.9},
                            {"Sodium, urine", "20", "mmol/L", "urine_sodium", 20},
                            {"Neutrophils", "80", "%", "neutrophils_percent", 80},
                            {"Neutrophils", "8", "x10^9/L", "neutrophils_absolute", 8},
                            {"Alanine aminotransferase (ALT)", "1.5", "ukat/L", "alanine_aminotransferase", 90},
                            {"D-dimer", "400", "ng/mL DDU", "d_dimer", 0.8},
                            {"ANA", "1:160", "", "antinuclear_antibody_titer", 160},
                            {"Hb", "91", "", "hemoglobin", 9.1},
                            {"Ca2+", "6.5", "mg/dL", "calcium", 6.5},
                            {"temperature", "104", "", "temperature", 40}}) {
    EXPECT_NEAR(lab(with(name, value, unit), key).value.value(), expected, expected * 0.005) << name << " " << value;
  }
}

TEST(LabReading, ListsWhatItCannotBeSureOf) {
  for (const auto& [name, value, unit, reason] :
       std::vector<std::array<const char*, 4>>{{"sodum", "140", "mmol/L", "did you mean 'sodium'"},
                                               {"Sodium", "clotted", "mmol/L", "not a result"},
                                               {"Sodium", "14", "mmol/L", "not possible"},
                                               {"Sodium", "140", "mm/h", "cannot be converted"},
                                               {"Potassium", "4-40", "mmol/L", "not possible"},
                                               {"CRP", "<5-10", "mg/L", "not a result"},
                                               {"ANA", "1:80-1:640", "", "not a result"},
                                               {"Sodium", "positive", "", "not a number"},
                                               {"Glucose", "5 mmol/L", "mg/dL", "but the unit is"},
                                               {"CRP", "6", "", "could be mg/L or mg/dL"},
                                               {"Ca2+", "1.15", "mmol/L", "ionized_calcium"},
                                               {"Calcium (dialysate)", "2.5", "mmol/L", "unknown test"}}) {
    const Briefing briefing = with(name, value, unit);
    EXPECT_THAT(briefing.analyzed_labs, IsEmpty()) << name << " " << value;
    EXPECT_THAT(briefing.unread_labs.at(0).reason, HasSubstr(reason));
  }
}

TEST(LabReading, ACodeAndANameMustAgree) {
  EXPECT_THAT(with_result(R"("test_name": "Sodium", "value": 4, "loinc_code": "2823-3")").unread_labs.at(0).reason,
              HasSubstr("LOINC 2823-3 means potassium"));
}

TEST(LabReading, APanelsNameGivesTheSpecimen) {
  const auto under = [](const std::string& name) {
    return diagnose(R"({"lab_panels": [{"panel_name": ")" + name +
                    R"(", "values": [{"test_name": "Glucose", "value": 30, "unit": "mg/dL"}]}]})");
  };
  EXPECT_EQ(under("CSF analysis").analyzed_labs.at(0).test_name, "csf_glucose");
  EXPECT_EQ(under("CSF w/ culture").analyzed_labs.at(0).test_name, "csf_glucose");

  EXPECT_EQ(under("Urinalysis, complete").analyzed_labs.at(0).test_name, "urine_glucose");
  EXPECT_EQ(under("Urinary tract infection work-up").analyzed_labs.at(0).test_name, "glucose");
  EXPECT_THAT(under("BMP and urinalysis").unread_labs.at(0).reason, testing::HasSubstr("give its specimen"));
}

TEST(LabReading, AnUnreadValueThatMayBeCriticalIsWarnedOf) {
  EXPECT_THAT(with("Potassium", "7.4", "mmoll").preprocessing_warnings.at(0), HasSubstr("MAY BE CRITICAL"));
}

TEST(LabReading, StatedUnitsSettleAValueWithNone) {
  const std::string urea = R"("test_name": "Urea", "value": 12)";
  EXPECT_THAT(with_result(urea).analyzed_labs, IsEmpty());
  EXPECT_NEAR(lab(with_result(urea, R"("age": 45)", UnitSystem::si), "blood_urea_nitrogen").value.value(), 33.6, 0.1);
}

TEST(LabRanges, DependOnThePatientAndYieldToTheReport) {
  const std::string hemoglobin = R"("test_name": "Hb", "value": 11.3, "unit": "g/dL")";
  EXPECT_EQ(lab(with_result(hemoglobin), "hemoglobin").flag, Flag::low);
  EXPECT_EQ(lab(with_result(hemoglobin, R"("age": 1)"), "hemoglobin").flag, Flag::normal);
  EXPECT_EQ(lab(with_result(hemoglobin, R"("age": 30, "gestation_weeks": 30)"), "hemoglobin").flag, Flag::normal);
  EXPECT_EQ(lab(with_result(hemoglobin + R"(, "reference_low": 11, "reference_high": 16)"), "hemoglobin").flag,
            Flag::normal);
}

TEST(LabRanges, AComparatorFlagsOnlyWhatItProves) {
  EXPECT_EQ(lab(with("TSH", "<0.05", "mIU/L"), "thyroid_stimulating_hormone").flag, Flag::low);
  EXPECT_EQ(lab(with("CRP", "<20", "mg/L"), "c_reactive_protein").flag, Flag::normal);
  EXPECT_TRUE(lab(with("Glucose", ">600", "mg/dL"), "glucose").is_critical);
}

TEST(LabRanges, ANewbornsPulseIsNotCriticalAtAnAdultsLimit) {
  EXPECT_FALSE(lab(diagnose("1-day-old girl. Pulse 182/min."), "heart_rate").is_critical);
  EXPECT_TRUE(lab(diagnose("1-day-old girl. Pulse 230/min."), "heart_rate").is_critical);
  EXPECT_TRUE(lab(diagnose("50-year-old man. Pulse 182/min."), "heart_rate").is_critical);
}

TEST(LabSeverity, FollowsTheZScore) {
  EXPECT_DOUBLE_EQ(labs::z_score(150, {135, 145}, false).value(), 4);
  EXPECT_NEAR(labs::z_score(10, {1, 100}, true).value(), 0, 1e-12);
  EXPECT_EQ(labs::z_score(0, {std::nullopt, 0.04}, true), 0);
  for (const auto& [z, severity] : {std::pair{1.99, Severity::normal},
                                    {-2.0, Severity::borderline},
                                    {2.5, Severity::mild},
                                    {3.0, Severity::moderate},
                                    {4.0, Severity::severe},
                                    {5.0, Severity::critical}}) {
    EXPECT_EQ(labs::severity_of(z), severity);
  }
}

TEST(LabReading, AWordThatIsDoubtedOrContradictedIsNoResult) {
  for (const char* value : {"Positive?", "negative/positive", "Neg/Trace", "Detected: No", "Negative, equivocal"})
    EXPECT_THAT(with("HBsAg", value, "").analyzed_labs, IsEmpty()) << value;
  for (const char* value : {"Positive (2+)", "Positive (weak)", "Positive (Ref: Negative)"})
    EXPECT_EQ(with("HBsAg", value, "").analyzed_labs.at(0).flag, Flag::high) << value;
  EXPECT_EQ(with("HBsAg", "Negative (not detected)", "").analyzed_labs.at(0).flag, Flag::normal);
}

}  // namespace
}  // namespace noso::test
