
#include "support/support.h"

namespace noso::test {
namespace {

TEST(LabsInText, ProseShorthandAndTables) {
  struct Example {
    const char *note, *key;
    double expected;
  };
  for (const auto& [note, key, expected] :
       std::vector<Example>{{"His serum sodium level was 128 mEq/L.", "sodium", 128},
                            {"Na+ 139 mEq/L K+ 4.2 mEq/L", "potassium", 4.2},
                            {"BUN/Cr 28/1.4", "creatinine", 1.4},
                            {"Hb 91, creat 180, urea 10", "blood_urea_nitrogen", 28.01},
                            {"Creatinine rose from 0.9 to 2.8 mg/dL.", "creatinine", 2.8},
                            {"Hemoglobin 8.1 g/dL (baseline 12).", "hemoglobin", 8.1},
                            {"BP 88/50 mm Hg", "blood_pressure_diastolic", 50},
                            {"Temperature is 101.3°F (38.5°C).", "temperature", 38.5},
                            {"Base excess -8 mmol/L", "base_excess", -8},
                            {"CSF: glucose 20 mg/dL, protein 250 mg/dL. Serum glucose 100 mg/dL.", "csf_glucose", 20},
                            {"CSF: glucose 20 mg/dL, protein 250 mg/dL. Serum glucose 100 mg/dL.", "glucose", 100},
                            {"Pleural fluid LDH 300 U/L", "pleural_lactate_dehydrogenase", 300},
                            {"Urinalysis shows 2+ protein, and creatinine is 2.1 mg/dL.", "creatinine", 2.1},
                            {"Urinalysis shows 0-2 WBC/hpf.", "urine_white_blood_cells", 1},
                            {"Bilirubin\nTotal 4.9 mg/dL\nDirect 0.5 mg/dL", "bilirubin_direct", 0.5},
                            {"| CRP | 5.4 H | mg/dL | 0-0.5 |", "c_reactive_protein", 54},
                            {"CRP\t5.4\t0-0.5\tmg/dL", "c_reactive_protein", 54},
                            {"Electrophoresis shows 10% HbA2 (normal < 3.5%).", "hemoglobin_a2", 10},
                            {"Urinalysis: Sodium: 12 mEq/L", "urine_sodium", 12},
                            {"The ejection fraction is 28%.", "ejection_fraction", 28}}) {
    EXPECT_NEAR(lab(diagnose(note), key).value.value(), expected, 0.02) << note;
  }
}

TEST(LabsInText, DosesAndOtherNumbersAreNoResults) {
  for (const auto* note :
       {"Takes potassium 20 mEq daily and iron 325 mg.", "Her mother's potassium was 7.0.", "Goal INR 2.5.",
        "Lipase 3x normal.", "PT is 45 yo.", "CD8+ T-lymphocytes 300/mm3", "Bone alkaline phosphatase 20 U/L",
        "Hemoglobin 12.1 11.0 9.5\n", "Platelets 2 units were given."}) {
    EXPECT_THAT(diagnose(note).analyzed_labs, IsEmpty()) << note;
  }
}

TEST(LabsInText, AnUnknownTestIsListedAsUnread) {
  EXPECT_EQ(diagnose("Frobnicase | 90 | ug/dL").unread_labs.at(0).name_as_given, "Frobnicase");
}

TEST(LabsInText, TheReportsOwnRangeWins) {
  EXPECT_EQ(lab(diagnose("LDH 450 U/L (N: 313-618)"), "lactate_dehydrogenase").flag, Flag::normal);
}

TEST(LabsInText, DirectionsInWords) {
  EXPECT_THAT(findings_in("Lumbar puncture shows elevated protein and low glucose."),
              ElementsAre("csf_protein high", "csf_glucose low"));
  EXPECT_THAT(findings_in("Renin and aldosterone are both low."),
              testing::IsSupersetOf({"renin_activity low", "aldosterone low"}));
  EXPECT_THAT(findings_in("Ferritin is normal."), Contains("no ferritin low"));
  EXPECT_THAT(findings_in("On a low sodium diet."), Not(Contains("sodium low")));
}

TEST(LabsInText, TheLastOfASeriesCounts) {
  for (const auto* note : {"Cr 1.1 -> 2.4", "Cr 1.1 → 2.4", "Cr 0.9 --> 3.0 --> 2.4 mg/dL", "Cr 1.1=>2.4",
                           "Cr was 1.1 last month, today 2.4", "Cr 2.4 today, baseline 1.1", "BUN/Cr 20/1.1 -> 40/2.4",
                           "Cr 2.4, now 3 days of cough"}) {
    const LabValue creatinine = lab(diagnose(note), "creatinine");
    EXPECT_EQ(creatinine.value, 2.4) << note;
    EXPECT_EQ(creatinine.flag, Flag::high) << note;
  }
  EXPECT_EQ(lab(diagnose("Hb 6.8 -> 2 PRBC"), "hemoglobin").value, 6.8);
  EXPECT_EQ(diagnose("HR 80 -> 130").vitals.size(), 2);
  EXPECT_EQ(diagnose("BP dropped from 120/80 to 80/40").vitals.size(), diagnose("BP 120/80, BP 80/40").vitals.size());
}

TEST(LabsInText, SlashedNamesTakeTheirOwnValues) {
  const Briefing briefing = diagnose("AST/ALT/ALP 120/200/90");
  EXPECT_EQ(lab(briefing, "alanine_aminotransferase").value, 200);
  EXPECT_EQ(lab(briefing, "alkaline_phosphatase").value, 90);
  EXPECT_THAT(diagnose("AST/ALT/ALP 120/200").analyzed_labs, IsEmpty());
}

TEST(LabsInText, ATimeOrDateIsNoValue) {
  EXPECT_EQ(lab(diagnose("Troponin at 0300 was 0.5 ng/mL"), "troponin_i").value, 0.5);
  EXPECT_EQ(lab(diagnose("Glucose at 14:30 was 45 mg/dL"), "glucose").value, 45);
  EXPECT_EQ(lab(diagnose("CK is elevated at 1200 U/L"), "creatine_kinase").value, 1200);
  for (const auto* note : {"Hgb 3/12/24 9.1", "CK 3/12 4000", "CK in 2019 was 200"})
    EXPECT_THAT(diagnose(note).analyzed_labs, IsEmpty()) << note;
}

TEST(LabsInText, ChangesTargetsAndDosesAreNoLevels) {
  for (const auto* note : {"Hemoglobin dropped 2 g/dL.", "Takes vitamin D 1000 daily.", "CK 12k", "Keep K > 4",
                           "Hgb 12.1 10.2 7.9, stable.", "Transfuse if Hb < 7", "Target a glucose of 140"}) {
    EXPECT_THAT(diagnose(note).analyzed_labs, IsEmpty()) << note;
  }
  EXPECT_EQ(lab(diagnose("Hemoglobin dropped to 7 g/dL."), "hemoglobin").value, 7);
  EXPECT_EQ(lab(diagnose("Plt 45k"), "platelets").value, 45);
}

TEST(LabsInText, AJointNameBeforeTwoValuesIsTwoTests) {
  EXPECT_EQ(lab(diagnose("PT/INR 25/2.3"), "international_normalized_ratio").value, 2.3);
  EXPECT_EQ(lab(diagnose("PT/INR 2.3"), "international_normalized_ratio").value, 2.3);
  for (const auto* note : {"H/H 9.1/28", "H&H: 9.1/28"}) {
    EXPECT_EQ(lab(diagnose(note), "hemoglobin").value, 9.1) << note;
    EXPECT_EQ(lab(diagnose(note), "hematocrit").value, 28) << note;
  }
}

TEST(LabsInText, ALimitOrTargetIsNoResult) {
  EXPECT_THAT(diagnose("Hold for SBP < 100 or HR < 55").vitals, IsEmpty());
  for (const auto* note : {"INR 2-3 target", "INR 2.5 (goal)", "Insulin until glucose < 200"})
    EXPECT_THAT(diagnose(note).analyzed_labs, IsEmpty()) << note;
  for (const auto* note : {"INR 4.5 (goal 2-3)", "Admitted for INR 4.5", "Notable for INR > 4.5"})
    EXPECT_EQ(lab(diagnose(note), "international_normalized_ratio").value, 4.5) << note;
}

TEST(LabsInText, ACountAfterAnArrowIsNoLaterValue) {
  EXPECT_EQ(lab(diagnose("Glucose 40 mg/dL -> 1 amp D50"), "glucose").value, 40);
  EXPECT_EQ(lab(diagnose("Hb 9 -> 7 overnight"), "hemoglobin").value, 7);
}

}  // namespace
}  // namespace noso::test
