#include <cmath>

#include "support/support.h"

namespace noso::test {
namespace {

TEST(Differential, ExplainsItsLeaderAndAsksForTheDecidingTest) {
  const Briefing briefing = diagnose(read_file(NOSO_ROOT "/examples/anemia.txt"));
  const Hypothesis& leader = briefing.engine_hypotheses.at(0);
  EXPECT_EQ(leader.disease, "iron_deficiency_anemia");
  EXPECT_EQ(leader.category, HypothesisCategory::most_likely);
  EXPECT_THAT(leader.key_findings, Contains("microcytic anemia"));
  for (const Evidence& evidence : leader.evidence_for) EXPECT_NE(evidence.source, "") << evidence.finding;
  EXPECT_EQ(briefing.engine_recommended_tests.at(0).test_name, "iron_studies");
  EXPECT_THAT(briefing.problem_representation, HasSubstr("38-year-old woman"));
}

TEST(Differential, SaysWhyThereIsNone) {
  EXPECT_EQ(diagnose("Please send the invoice by Friday.").no_diagnosis_reason, "Nothing clinical was read.");
  EXPECT_EQ(diagnose("50M. No fever. Sodium 140.").no_diagnosis_reason, "Nothing abnormal was read.");
  EXPECT_THAT(diagnose("68M, no complaints").engine_hypotheses, IsEmpty());
}

TEST(Differential, AVagueCaseIsUncertainAndComplex) {
  for (const auto* note : {"A 50-year-old man feels tired.", "Feels unwell.", "55F with a cough"}) {
    const Briefing briefing = diagnose(note);
    EXPECT_LT(briefing.engine_hypotheses.at(0).posterior_probability, 0.25) << note;
    EXPECT_EQ(briefing.complexity, Complexity::complex);
  }
}

TEST(Differential, FindsASecondDisease) {
  const Briefing briefing =
      diagnose("50F. TSH 60 mIU/L, free T4 0.3 ng/dL, lipase 2400 U/L. Severe epigastric pain radiating to the back.");
  std::vector<std::string> found = keys_of(briefing.also_present);
  found.push_back(briefing.engine_hypotheses.at(0).disease);
  EXPECT_THAT(found, Contains(HasSubstr("pancreatitis")));
  EXPECT_THAT(found, Contains(HasSubstr("thyroid")));
}

TEST(Differential, FloorsRaiseSafetyAndLeaveThePosteriorAlone) {
  const Briefing briefing = diagnose("58-year-old man with chest pain and shortness of breath for an hour.");
  ASSERT_THAT(briefing.cant_miss, Not(IsEmpty()));
  for (const Hypothesis& one : briefing.cant_miss) {
    EXPECT_EQ(one.safety_probability, std::max(one.posterior_probability, one.importance == 5 ? 0.08 : 0.05));
  }
}

TEST(Differential, ADiseaseOfTheOtherSexIsNeverListed) {
  EXPECT_THAT(keys_of(diagnose("30-year-old man with pelvic pain, vaginal bleeding and a positive pregnancy test")
                          .engine_hypotheses),
              Not(Contains("ectopic_pregnancy")));
}

TEST(Differential, AConclusionInTheNoteLeads) {
  const Hypothesis leader = diagnose("CT shows acute appendicitis.").engine_hypotheses.at(0);
  EXPECT_EQ(leader.disease, "acute_appendicitis");
  EXPECT_GT(leader.posterior_probability, 0.4);
}

TEST(Evidence, ADrugExplainsItsEffectAway) {
  const auto weight = [](const std::string& note) {
    const Hypothesis explained =
        diagnose(note, {Step::differential, 10, UnitSystem::unknown, "vitamin_k_deficiency"}).explained.value();
    return std::ranges::find(explained.evidence_for, FindingType::lab, &Evidence::finding_type)->strength;
  };
  EXPECT_LT(weight("Takes warfarin. INR 2.8"), weight("INR 2.8"));
}

TEST(Evidence, TheTermsOfTwoExplainedDiseasesGiveTheirOdds) {
  const std::string note = read_file(NOSO_ROOT "/examples/anemia.txt");
  const auto left_unexplained = [&](const std::string& disease) {
    const Hypothesis one = diagnose(note, {Step::differential, 10, UnitSystem::unknown, disease}).explained.value();
    double left = std::log(one.posterior_probability);
    for (const Evidence& evidence : one.evidence_for) left -= evidence.log_ratio;
    for (const Evidence& evidence : one.evidence_against) left -= evidence.log_ratio;
    return left;
  };
  EXPECT_NEAR(left_unexplained("iron_deficiency_anemia"), left_unexplained("Plummer-Vinson syndrome"), 0.02);
}

TEST(Criteria, AreMetUnmetOrUnknown) {
  const auto verdict = [](const std::string& note) {
    return diagnose(note, {Step::differential, 10, UnitSystem::unknown, "acute_pancreatitis"}).criteria.at(0).verdict;
  };
  EXPECT_EQ(verdict("Epigastric pain radiating to the back. Lipase 2000 U/L."), Verdict::met);
  EXPECT_EQ(verdict("Lipase 2000 U/L."), Verdict::unknown);
  EXPECT_EQ(verdict("No abdominal pain. Lipase 30 U/L, amylase 50 U/L."), Verdict::unmet);
}

TEST(CantMiss, PainAndBleedingInEarlyPregnancyRaiseAnEctopic) {
  const Briefing briefing =
      diagnose("25-year-old woman, 7 weeks pregnant, with lower abdominal pain and vaginal bleeding");
  EXPECT_THAT(keys_of(briefing.cant_miss), Contains("ectopic_pregnancy"));
}

TEST(Steps, StopWhereAsked) {
  const Briefing briefing = diagnose("Fever and cough. Sodium 120.", {Step::labs});
  EXPECT_THAT(briefing.analyzed_labs, Not(IsEmpty()));
  EXPECT_THAT(briefing.engine_hypotheses, IsEmpty());
}

}  // namespace
}  // namespace noso::test
