
#include "support/support.h"

namespace noso::test {
namespace {

using Examples = std::vector<std::pair<std::string, std::vector<std::string>>>;

void expect_findings(const Examples& examples) {
  for (const auto& [note, expected] : examples)
    EXPECT_THAT(findings_in(note), testing::UnorderedElementsAreArray(expected)) << note;
}

TEST(Context, ShorthandKeepsTheComplaintPresentAndThePatients) {
  for (const char* note :
       {"Cough. Sats 98% RA.", "2/52 history of cough", "Social history: unremarkable. Presents with cough."})
    expect_findings({{note, {"cough"}}});
  EXPECT_EQ(diagnose("Family history: gout in father. Presents with cough.").findings.back().subject, Subject::patient);
}

TEST(Context, AFurtherPressureIsListedAndAdviceIsNoFinding) {
  for (const char* note : {"BP 150/90 and 90/60", "BP 150/90 right arm, 90/60 left arm, HR 80"})
    EXPECT_EQ(diagnose(note).unread_labs.at(0).value_as_given, "90/60") << note;
  EXPECT_TRUE(diagnose("BP 150/90, pain 8/10").unread_labs.empty());
  expect_findings({{"Cough. Come back if fever develops.", {"cough"}}});
}

TEST(Negation, CoversItsOwnItemsAndNoOthers) {
  expect_findings(
      {{"Denies fever, chills, and nausea but reports cough.", {"no fever", "no chills", "no nausea", "cough"}},
       {"No fever, cough or rash.", {"no fever", "no cough", "no rash"}},
       {"No fever, no rash, cough.", {"no fever", "no rash", "cough"}},
       {"No fever, mild nausea.", {"no fever", "nausea"}},
       {"No fever, nausea.", {"no fever", "maybe nausea"}},
       {"She does not have a fever, and she has a cough.", {"no fever", "cough"}},
       {"Murphy sign was negative.", {"no Murphy sign"}},
       {"He has never had a seizure.", {"no seizure"}},
       {"Afebrile.", {"no fever"}},
       {"No improvement in her cough.", {"cough"}},
       {"No appetite.", {"loss of appetite"}},
       {"No sweating.", {"no sweating"}}});
}

TEST(Negation, IsReadInFormsAndShorthand) {
  expect_findings({{"Fever: denied\nCough - yes\nHemoptysis? No", {"no fever", "cough", "no hemoptysis"}},
                   {"Headache (-), nausea (+)", {"no headache", "nausea"}},
                   {"-ve for fever, +ve for cough", {"no fever", "cough"}},
                   {"Pertinent negatives: fever, cough\nSymptoms: nausea", {"no fever", "no cough", "nausea"}}});
}

TEST(Context, TellsWhoAndWhen) {
  expect_findings({{"Her father has jaundice.", {"family jaundice"}},
                   {"Jaundice in his mother.", {"family jaundice"}},
                   {"Her mother says that she has a cough.", {"cough"}},
                   {"A mother of four has a cough.", {"cough"}},
                   {"A woman brings her young son for a cough.", {"cough"}},
                   {"History of jaundice. Now has a cough.", {"past jaundice", "cough"}},
                   {"A 2-week history of cough.", {"cough"}},
                   {"She presents with a history of cough.", {"cough"}},
                   {"Possible jaundice.", {"maybe jaundice"}},
                   {"Return if fever develops.", {}},
                   {"Allergies: penicillin. She has a cough.", {"cough"}}});
}

TEST(Wordings, MatchInAnyOrderButNotByAccident) {
  EXPECT_THAT(findings_in("An ache in the upper right part of her belly."), Contains("right upper quadrant pain"));
  EXPECT_THAT(findings_in("Pain and swelling of the knee."), testing::IsSupersetOf({"knee pain", "knee swelling"}));
  for (const auto& [note, accident] :
       std::vector<std::pair<std::string, std::string>>{{"Chest pain and abdominal distension.", "abdominal pain"},
                                                        {"Vomiting and loose stools.", "feculent vomiting"},
                                                        {"Fever and yellow sputum.", "yellow_fever"},
                                                        {"She had a tetanus booster.", "tetanus"},
                                                        {"Fever and increased sweating.", "high fever"},
                                                        {"It hurts.", "myalgia"},
                                                        {"His teeth are loose.", "teething"},
                                                        {"High blood pressure.", "severe hypertension"},
                                                        {"Sats 91% on RA.", "rheumatoid_arthritis"}}) {
    EXPECT_THAT(findings_in(note), Not(Contains(accident))) << note;
  }
}

TEST(Spans, CountCodePointsAndQuoteTheNote) {
  const Finding finding = diagnose("Née Müller — has Diarrhoea.").findings.at(0);
  EXPECT_EQ(finding.text, "Diarrhoea");
  EXPECT_EQ(finding.start, 17);
  EXPECT_EQ(finding.end, 26);
}

TEST(Demographics, AgeSexGestationAndDuration) {
  const auto patient = [](const std::string& note) { return diagnose(note, {Step::read}).patient; };
  EXPECT_EQ(patient("45F, cough x3d").age, 45);
  EXPECT_EQ(patient("45F, cough x3d").sex, Sex::female);
  EXPECT_EQ(patient("45F, cough x3d").duration_days, 3);
  EXPECT_EQ(patient("A 6-month-old boy has had a cough for two weeks.").age, 0.5);
  EXPECT_EQ(patient("A 6-month-old boy has had a cough for two weeks.").duration_days, 14);
  EXPECT_EQ(patient("A 30-year-old woman brings her 2-year-old son.").age, 2);
  EXPECT_EQ(patient("A 30-year-old woman at 37+6 weeks of gestation.").gestation_weeks, 37);
  EXPECT_FALSE(patient("A 12-year-old girl was born at 35 weeks' gestation.").pregnant);
  EXPECT_FALSE(patient("Fever of 101F and a cough.").age);
}

TEST(Demographics, AnAgeIsReadWholeAndIsThePatients) {
  for (const auto& [note, years] :
       std::vector<std::pair<std::string, double>>{{"2 year 3 month old boy with cough", 2.25},
                                                   {"3 1/2 year old boy", 3.5},
                                                   {"6 m/o F with fever", 0.5},
                                                   {"Age 6/12, fever", 0.5},
                                                   {"A sixteen-year-old girl", 16},
                                                   {"ED NOTE\nHPI: 67 F with chest pain", 67},
                                                   {"Her 5-year-old son has a cough. She is 34 years old.", 34},
                                                   {"Lives with his 80 year old mother. He is 55 years old.", 55},
                                                   {"This is a pleasant 72 yo grandmother.", 72},
                                                   {"Has a 3-week-old wound. 50 yo M", 50},
                                                   {"Menarche age 13. She is 28 years old.", 28}}) {
    EXPECT_NEAR(diagnose(note, {Step::read}).patient.age.value_or(-1), years, 0.01) << note;
  }
  EXPECT_EQ(diagnose("6 m/o F with fever").patient.sex, Sex::female);
  EXPECT_EQ(diagnose("Seen with Mr Patel. 40 yo woman with cough").patient.sex, Sex::female);
}

TEST(Demographics, OnlyAPresentPregnancyHasAGestation) {
  EXPECT_EQ(diagnose("28F G2P1 at 32 weeks with headache").patient.gestation_weeks, 32);
  for (const auto* note : {"28F with a stillbirth at 30 weeks gestation", "28F G2P2 at 6 weeks postpartum",
                           "28F 2 weeks postpartum after pregnancy complicated by preeclampsia"}) {
    EXPECT_FALSE(diagnose(note).patient.gestation_weeks) << note;
  }
}

TEST(Negation, IsReadFromSigns) {
  expect_findings({{"ROS: +fever -chills +cough", {"fever", "no chills", "cough"}},
                   {"-fever\n-cough, +nausea", {"fever", "cough", "nausea"}},
                   {"Neg for fever, cough", {"no fever", "no cough"}}});
}

TEST(Negation, OfAVerbDoesNotDenyTheListAfterIt) {
  for (const auto* note : {"Not eating, vomiting, lethargic", "Not tolerating fluids and vomiting"})
    EXPECT_THAT(findings_in(note), Not(Contains("no vomiting"))) << note;
  EXPECT_THAT(findings_in("Not coughing or vomiting"), Contains("no vomiting"));
}

TEST(Wordings, AChanceMatchDoesNotDisplaceAWholeOne) {
  EXPECT_THAT(findings_in("She wipes herself and she has wet herself"), Contains("urinary incontinence"));
}

TEST(Wordings, TwoWordsWithACommaAndAWordBetweenAreNoWholeMatch) {
  EXPECT_THAT(findings_in("Blurred speech, vision ok"), Not(Contains("blurred vision")));
  EXPECT_THAT(findings_in("Sputum sent, blood cultures taken"), Not(Contains("hemoptysis")));
}

TEST(Wordings, OfEverydaySpeech) {
  expect_findings({{"He collapsed", {"transient loss of consciousness"}},
                   {"He had a fit", {"seizure"}},
                   {"He has not had a fit", {}},
                   {"He had a fit of coughing", {"paroxysmal cough"}},
                   {"His lips have gone blue", {"central cyanosis"}},
                   {"Cord hanging out", {"cord palpable in vagina"}},
                   {"The baby has not moved since yesterday", {"reduced fetal movement"}},
                   {"Bleeding in early pregnancy", {"vaginal bleeding", "pregnant in first trimester"}},
                   {"She could be pregnant", {"maybe pregnant"}},
                   {"She is trying to get pregnant", {}}});
}

TEST(Demographics, TheAgeAtAnEventIsNotThePatients) {
  EXPECT_FALSE(diagnose("Appendectomy age 12. Cough.").patient.age);
  for (const auto* note : {"Appendectomy age 2. She is 5 years old.", "Child aged 5 with cough", "Ann Lee age 5"})
    EXPECT_EQ(diagnose(note).patient.age, 5) << note;
}

TEST(Context, TheOpeningAgeAndRoleAreThePatients) {
  expect_findings({{"34 yo mother with cough", {"cough"}},
                   {"A 45-year-old teacher with cough", {"cough"}},
                   {"Her 80-year-old mother has a cough", {"family cough"}},
                   {"45F. 80 yo mother with cough", {"family cough"}}});
  EXPECT_EQ(diagnose("Thanks for seeing this 70 year old grandmother with cough").patient.age, 70);
}

TEST(Demographics, AGestationIsOfThisPregnancy) {
  for (const auto* note : {"30F 27w6d with headache", "30F with known asthma at 27 weeks gestation is brought in",
                           "G2P1 at 27w6d", "30F with prior cesarean, now 27 weeks pregnant",
                           "A 30-year-old woman with a history of asthma at 27 weeks gestation presents with cough",
                           "30F. History of preeclampsia at 34 weeks gestation. Now 27 weeks pregnant."})
    EXPECT_EQ(diagnose(note).patient.gestation_weeks, 27) << note;
  for (const auto* note : {"30F. First pregnancy complicated by preeclampsia at 34 weeks gestation.",
                           "30F, preeclampsia at 34 weeks gestation in her last pregnancy",
                           "30F, cesarean at 34 weeks gestation in 2019", "30F 6w2d postpartum"})
    EXPECT_FALSE(diagnose(note).patient.gestation_weeks) << note;
}

TEST(Negation, IsReadFromWhatFollowsTheWord) {
  expect_findings({{"Fever-free", {"no fever"}},
                   {"Fever free for 2 days", {"no fever"}},
                   {"Fever -", {"no fever"}},
                   {"Fever -\nCough +", {"no fever", "cough"}},
                   {"Fever -\nHe is tall", {"maybe fever"}}});
  EXPECT_THAT(findings_in("Not fever-free"), Not(Contains("no fever")));
}

TEST(Context, AConditionIsSaidOfNoOne) {
  expect_findings({{"If fever", {}}, {"Cough. If fever, nausea or rash, come back.", {"cough"}}});
  EXPECT_THAT(findings_in("If he waits he gets nausea"), Contains("nausea"));
}

TEST(Negation, OfHavingDeniesTheList) {
  for (const auto* note : {"Not having fever, chills, cough", "Not experiencing fever, chills, cough"})
    EXPECT_THAT(findings_in(note), Contains("no cough")) << note;
}

TEST(Wordings, WithJoinsTwoWordsAcrossAComma) {
  EXPECT_THAT(findings_in("Tonsils red, with exudate"), Contains("tonsillar exudate"));
}

TEST(Wordings, ABabyThatHasNotMoved) {
  EXPECT_THAT(findings_in("Baby hasn't moved"), Contains("reduced fetal movement"));
  EXPECT_THAT(findings_in("The baby hasn't moved his left arm"), Not(Contains("reduced fetal movement")));
}

}  // namespace
}  // namespace noso::test
