#include <random>

#include "builtin/builtin.h"
#include "clinical/strings.h"
#include "coding/rules_selector.h"
#include "coding/shared_coder.h"
#include "serial/json_writer.h"
#include "support/support.h"

namespace noso::test {
namespace {

CodingRun run_on(const std::string& note, const CodingOptions& options = {}) {
  return coder().code({"1", {}, {{"text", note}}}, options);
}

std::vector<std::string> codes_of(const std::string& note, const CodingOptions& options = {}) {
  return names_of(run_on(note, options).coding.codes);
}

CodingRun fork_of(const CodingRun& run, const std::string& batch, const std::vector<std::string>& selected) {
  return coder().rewind(run, {{{batch, selected}}});
}

std::vector<formats::ParsedCase> scenarios() {
  std::vector<formats::ParsedCase> all;
  for (const auto& file : std::filesystem::directory_iterator{NOSO_ROOT "/tests/coding/scenarios"})
    icd::append(all, parse_all(read_file(file.path())));
  std::ranges::sort(all, {}, [](const formats::ParsedCase& one) { return one.given.id; });
  return all;
}

constexpr auto diabetic_kidney = "Type 2 diabetes and chronic kidney disease stage 3.";

TEST(Coding, EachScenarioGetsItsCodesWithTheFirstInPlace) {
  const auto all = scenarios();
  ASSERT_GT(all.size(), 300);
  for (const formats::ParsedCase& one : all) {
    const std::vector<std::string> expected = one.labels.codes.value_or(std::vector<std::string>{});
    const std::vector<std::string> given = names_of(coder().code(one.given).coding.codes);
    EXPECT_THAT(given, testing::UnorderedElementsAreArray(expected)) << one.given.id;
    EXPECT_TRUE(given.empty() || expected.empty() || given.front() == expected.front()) << one.given.id;
  }
}

TEST(Coding, WhatIsDeniedOrSomeoneElsesIsSetAside) {
  EXPECT_THAT(codes_of(""), IsEmpty());
  EXPECT_THAT(codes_of("Pneumonia was ruled out. Her husband has asthma."), IsEmpty());
  EXPECT_THAT(codes_of("Migraine without aura."), ElementsAre("G43.009"));
  EXPECT_THAT(names_of(run_on("No pneumonia.").coding.set_aside), ElementsAre("J18.9"));
}

TEST(Coding, WhatAPlanNamesIsNotCoded) {
  for (const char* plan : {"Return precautions for syncope or fever.", "Compartment syndrome precautions given.",
                           "Warned about kidney stones and paresthesias.",
                           "Differential includes cellulitis, septic arthritis, DVT and osteomyelitis.", "Doubt DVT.",
                           "Colonoscopy to exclude malignancy.", "Myocardial infarction ruled out.",
                           "Her partner has had a vasectomy.", "He is being evaluated for a kidney transplant.",
                           "Had eczema as an infant and outgrew it.", "The left knee is normal."})
    EXPECT_THAT(codes_of(std::string{"Gout. "} + plan), ElementsAre("M10.9")) << plan;
  EXPECT_THAT(codes_of("Admitted with left hip fracture. Staple removal in two weeks."), ElementsAre("S72.002A"));
}

TEST(Coding, ANoteWithoutStopsIsCodedInPieces) {
  std::string note;
  for (int i = 0; i < 2000; ++i) note += "pulmonary hypertension, gout, ";
  EXPECT_THAT(codes_of(note), testing::UnorderedElementsAre("I27.20", "M10.9"));
  const coding::Reading reading{note, {}, {}, knowledge::builtin_codebook(), knowledge::builtin_knowledge().language};
  EXPECT_GT(reading.note().sentences(), 30U);
}

TEST(Coding, TheCodesThatANoteNamesAreFoundAsByComparingEachPair) {
  const icd::CodeSet& codes = knowledge::builtin_codebook().codes;
  const std::vector<icd::Code> all = codes.billable_codes(0);
  std::vector<icd::Code> listed;
  for (std::size_t at = 0; at < all.size(); at += 251) listed.push_back(all[at]);
  for (const auto kind : {icd::NoteKind::excludes1, icd::NoteKind::code_first, icd::NoteKind::use_additional_code}) {
    std::vector<std::vector<std::size_t>> expected(listed.size());
    for (std::size_t a = 0; a < listed.size(); ++a) {
      for (std::size_t b = 0; b < listed.size(); ++b) {
        if (a != b && codes.note_naming(listed[a], kind, listed[b]) != nullptr) expected[a].push_back(b);
      }
    }
    EXPECT_EQ(codes.named_among(listed, kind), expected);
  }
}

TEST(Coding, ASideDoesNotMakeACataractJuvenile) {
  EXPECT_THAT(codes_of("Left cataract."), ElementsAre("H26.9"));
  EXPECT_THAT(codes_of("Juvenile cataract of the left eye."), ElementsAre("H26.002"));
}

TEST(Coding, OnlyWhatThePatientHasNowComplicatesACondition) {
  EXPECT_THAT(codes_of("Type 2 diabetes, at risk for hypoglycemia."), ElementsAre("E11.9"));
  EXPECT_THAT(codes_of("Type 2 diabetes, no retinopathy, father with cataract."), Contains("E11.9"));
  EXPECT_THAT(codes_of("Asthma, return if exacerbation."), ElementsAre("J45.909"));
  EXPECT_THAT(codes_of("Gastric ulcer, possible perforation.", {Setting::outpatient}), ElementsAre("K25.9"));
  EXPECT_THAT(codes_of("Osteoporosis with history of vertebral fracture."), Contains("M81.0"));
}

TEST(Coding, WhatWasSuspectedAndThenRuledOutIsNotCoded) {
  EXPECT_THAT(codes_of("Admitted with suspected sepsis. Sepsis was ruled out. Final diagnosis: gout."),
              ElementsAre("M10.9"));
  EXPECT_THAT(codes_of("No pneumonia on arrival. Discharge diagnosis: probable pneumonia."), ElementsAre("J18.9"));
}

TEST(Coding, ACueWithinALongerPhraseMayMeanSomethingElse) {
  EXPECT_THAT(codes_of("Man with a family history of colon cancer."), ElementsAre("Z80.0"));
  for (const char* more : {"Pregnancy test ordered.", "She is trying to get pregnant.", "She is planning a pregnancy."})
    EXPECT_THAT(codes_of(std::string{"Woman with asthma. "} + more), testing::Not(Contains("O99.519"))) << more;
  EXPECT_THAT(codes_of("Left ankle sprain. F/u with orthopedics."), ElementsAre("S93.402A"));
  EXPECT_THAT(codes_of("Scalp laceration. Return for staple removal."), Contains("S01.01XA"));
  EXPECT_THAT(codes_of("Gout. MI ruled out by serial troponins."), ElementsAre("M10.9"));
  EXPECT_THAT(codes_of("History of prostate cancer, now with back pain."), Contains("Z85.46"));
}

TEST(Coding, TheFollowUpOfAnIllnessLeavesANewInjuryInitial) {
  EXPECT_THAT(codes_of("Follow-up of hypertension. Left ankle sprain today."), Contains("S93.402A"));
}

TEST(Coding, WhatIsDatedLongAgoIsHistoryAndTodaysMeasureCounts) {
  EXPECT_THAT(codes_of("Gout. Pneumonia last year."), ElementsAre("M10.9", "Z87.01"));
  EXPECT_THAT(codes_of("Gout. Appendicitis as a child."), ElementsAre("M10.9", "Z87.19"));
  EXPECT_THAT(codes_of("Pneumonia in the past week."), ElementsAre("J18.9"));
  EXPECT_THAT(codes_of("Type 2 diabetes. Gestational diabetes in 2010."), ElementsAre("E11.9", "Z86.32"));
  EXPECT_THAT(codes_of("Obesity. BMI was 42 at first, now BMI 33."), Contains("Z68.33"));
  EXPECT_THAT(codes_of("Scan at 8 weeks. Now 29 weeks pregnant with gestational hypertension."), Contains("Z3A.29"));
  EXPECT_THAT(codes_of("History of preeclampsia. Now 20 weeks pregnant with UTI."), Contains("O23.42"));
}

TEST(Coding, ASideThatIsSaidOfSomethingElseIsNotTheConditions) {
  EXPECT_THAT(codes_of("Right-handed man with carpal tunnel syndrome."), ElementsAre("G56.00"));
  EXPECT_THAT(codes_of("Ankle sprain, patient left before x-ray."), ElementsAre("S93.409A"));
  EXPECT_THAT(codes_of("Left ankle sprain, right ankle is normal."), ElementsAre("S93.402A"));
  EXPECT_THAT(codes_of("Fell on left side, right wrist fracture."), ElementsAre("S62.101A", "W19.XXXA"));
}

TEST(Coding, AnImmunityOrAFearIsNoInfectionAndASexThatDoesNotFitIsAskedAbout) {
  EXPECT_THAT(codes_of("Gout. Rubella immune. Hepatitis B immune. Worried about HIV."), ElementsAre("M10.9"));
  EXPECT_THAT(run_on("65-year-old man with ovarian cyst.").coding.queries,
              Contains(testing::Field(&ClinicianQuery::question, HasSubstr("male"))));
}

TEST(Coding, TheSettingDecidesAnUncertainDiagnosis) {
  EXPECT_THAT(codes_of("Probable pneumonia.", {Setting::inpatient}), ElementsAre("J18.9"));
  EXPECT_THAT(codes_of("Fever. Probable pneumonia.", {Setting::outpatient}), ElementsAre("R50.9"));
}

TEST(Coding, AVagueNoteGetsAQuestionAndALateralBatch) {
  const Coding coding = run_on(diabetic_kidney).coding;
  EXPECT_THAT(names_of(coding.codes), ElementsAre("E11.22", "N18.30"));
  EXPECT_THAT(coding.queries, Contains(testing::Field(&ClinicianQuery::code, "N18.30")));
  EXPECT_THAT(coding.batch_data, Contains(testing::Key("E11.22|useAdditionalCode")));
}

TEST(Coding, AQuoteCountsCodePoints) {
  const Quote quote = run_on("Ménage à trois: gout.").coding.codes.at(0).evidence.at(0);
  EXPECT_EQ(std::tie(quote.text, quote.start, quote.end), std::tuple("gout", 16U, 20U));
}

TEST(Coding, AnyMixOfNotesGivesBillableQuotedCodesOnAnyNumberOfThreads) {
  const auto all = scenarios();
  std::mt19937 random{7};
  const coding::Codebook& book = knowledge::builtin_codebook();
  for (int round = 0; round < 60; ++round) {
    std::string note;
    for (int part = 0; part < 3; ++part) {
      const std::string& text = all[random() % all.size()].given.passages.at(0).text;
      note += text.substr(text.find(' ', random() % (text.size() / 2)) + 1) + " ";
    }
    for (const AssignedCode& assigned : run_on(note).coding.codes) {
      EXPECT_TRUE(coder().describe(assigned.code).billable) << note;
      EXPECT_THAT(note, HasSubstr(assigned.evidence.at(0).text));
    }
    const coding::Reading reading{note, {}, {}, book, knowledge::builtin_knowledge().language};
    const auto batches = [&](std::size_t threads) {
      return serial::to_json(coding::traverse(coding::RulesSelector{reading}, book.codes, threads).batches);
    };
    EXPECT_EQ(batches(1), batches(4));
  }
}

TEST(Coding, AHealedUlcerOrAnOldExacerbationIsNotCurrent) {
  EXPECT_THAT(codes_of("Type 2 diabetes with a healed diabetic foot ulcer."),
              testing::UnorderedElementsAre("E11.9", "Z86.31"));
  EXPECT_THAT(codes_of("Type 2 diabetes. Left foot ulcer has healed."),
              testing::UnorderedElementsAre("E11.9", "Z86.31"));
  EXPECT_THAT(codes_of("Left heel ulcer, almost healed."), ElementsAre("L97.429"));
  EXPECT_THAT(codes_of("COPD exacerbation in 2019."), ElementsAre("J44.9"));
  EXPECT_THAT(codes_of("History of COPD exacerbation."), ElementsAre("J44.9"));
  EXPECT_THAT(codes_of("History of COPD with exacerbation."), ElementsAre("J44.1"));
}

TEST(Coding, AQuestionMarkMakesADiagnosisUncertain) {
  EXPECT_THAT(codes_of("Palpitations. Atrial fibrillation?"), ElementsAre("R00.2"));
  EXPECT_THAT(codes_of("Palpitations due to atrial fibrillation?"), ElementsAre("R00.2"));
  EXPECT_THAT(codes_of("Atrial fibrillation? Yes."), ElementsAre("I48.91"));
}

TEST(Coding, TheReactionOfAListedAllergyIsNotCurrent) {
  EXPECT_THAT(codes_of("Penicillin allergy (rash). Hypertension."), testing::UnorderedElementsAre("I10", "Z88.0"));
  EXPECT_THAT(codes_of("Allergic to sulfa - hives. Cough."), testing::UnorderedElementsAre("R05.9", "Z88.2"));
  EXPECT_THAT(codes_of("Penicillin allergy (hives). Rash."), testing::Contains("R21"));
}

TEST(Coding, APastIntentIsNotThatOfTodaysPoisoning) {
  EXPECT_THAT(codes_of("Accidental overdose of acetaminophen. History of suicidal ideation."),
              testing::Contains("T39.1X1A"));
  EXPECT_THAT(codes_of("Overdose of acetaminophen. Assault in 2015."), testing::Contains("T39.1X1A"));
  EXPECT_THAT(codes_of("Overdose of acetaminophen. It was intentional."), testing::Contains("T39.1X2A"));
}

TEST(Coding, OfTwoStagesTheLaterCounts) {
  EXPECT_THAT(codes_of("CKD has progressed from stage 3 to stage 4."), ElementsAre("N18.4"));
  EXPECT_THAT(codes_of("CKD improved from stage 4 to stage 3a."), ElementsAre("N18.31"));
  EXPECT_THAT(codes_of("CKD stage 3b to stage 4."), ElementsAre("N18.4"));
}

TEST(Coding, APostpartumNoteIsNotOfAPregnancy) {
  EXPECT_THAT(codes_of("Postpartum day 5, delivered at 39 weeks gestation. Anemia."), ElementsAre("O90.81"));
  EXPECT_THAT(codes_of("28 weeks pregnant with anemia. Glucose test at 6 weeks postpartum."),
              testing::Contains("Z3A.28"));
}

TEST(Coding, EachSiteOfAConditionKeepsItsOwnSide) {
  EXPECT_THAT(codes_of("Right knee and left hip osteoarthritis."), Contains("M16.12"));
  EXPECT_THAT(codes_of("Right and left hip osteoarthritis."), ElementsAre("M16.0"));
  EXPECT_THAT(codes_of("Right hip and left hip osteoarthritis."), ElementsAre("M16.0"));
  EXPECT_THAT(codes_of("Right ankle and left wrist pain."), testing::UnorderedElementsAre("M25.571", "M25.532"));
  EXPECT_THAT(codes_of("Cellulitis of right leg and left arm."), testing::UnorderedElementsAre("L03.115", "L03.114"));
  EXPECT_THAT(codes_of("Laceration of right hand and left knee."),
              testing::UnorderedElementsAre("S61.411A", "S81.012A"));
  EXPECT_THAT(codes_of("Osteoarthritis of right knee and left knee."), ElementsAre("M17.0"));
}

TEST(Coding, ACodeThatConflictsWithTheAgeRaisesAQuery) {
  const auto asks_age = [](const std::string& note) {
    return std::ranges::any_of(run_on(note).coding.queries, [](const ClinicianQuery& query) {
      return query.question.ends_with("is the age right?");
    });
  };
  EXPECT_TRUE(asks_age("45-year-old man with neonatal jaundice."));
  EXPECT_TRUE(asks_age("5-year-old boy with senile cataract."));
  EXPECT_TRUE(asks_age("72-year-old woman with preeclampsia."));
  EXPECT_FALSE(asks_age("72-year-old woman with senile cataract."));
  EXPECT_FALSE(asks_age("Well child visit."));
}

TEST(Rewind, ChangesOnlyWhatLiesBelowItsBatch) {
  const CodingRun fork = fork_of(run_on(std::string{diabetic_kidney} + " Gout."), "N18.3", {"n1832"});
  EXPECT_THAT(names_of(fork.coding.codes), ElementsAre("E11.22", "N18.32", "M10.9"));
}

TEST(Rewind, WhatWasTakenOutStaysOutInLaterForks) {
  const CodingRun without = fork_of(run_on(std::string{diabetic_kidney} + " Gout."), "N18|children", {});
  EXPECT_THAT(names_of(fork_of(without, "M10", {}).coding.codes), ElementsAre("E11.22"));
}

TEST(Rewind, AWrongBatchOrCodeGetsTheChoices) {
  const CodingRun run = run_on(diabetic_kidney);
  EXPECT_THAT(error_of([&] { return fork_of(run, "J45", {}); }), HasSubstr("E11|children"));
  EXPECT_THAT(error_of([&] { return fork_of(run, "E11", {"E11.65"}); }), HasSubstr("E11.6, "));
}

TEST(EvalCode, TellsEachKindOfMissAndWhereItWentAstray) {
  const evaluation::CodeRun run = coder().evaluate(parse_all(
      R"({"text": "Type 2 diabetes and chronic kidney disease stage 3.", "codes": ["E11.22", "N18.3", "J45.909"]})"));
  const auto& expected = run.cases.at(0).expected;
  EXPECT_EQ(expected.at(0).match, evaluation::CodeMatch::exact);
  EXPECT_EQ(expected.at(1).match, evaluation::CodeMatch::overshoot);
  EXPECT_EQ(expected.at(2).astray_at, "ROOT");
  EXPECT_DOUBLE_EQ(run.metrics.at(0).value, 0.4);
}

}  // namespace
}  // namespace noso::test
