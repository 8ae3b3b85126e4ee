#include "report/consultation_report.h"
#include "support/support.h"

namespace noso::test {
namespace {

constexpr auto gallbladder =
    "45-year-old man with right upper quadrant pain and a positive Murphy sign. No fever. WBC 15 x10^9/L, potassium "
    "7.1 mmol/L, sodium 140 mmol/L.";

CheckedClaims verify(const Claims& claims) {
  static const Engine engine;
  static const Consultant consultant = engine.consultant();
  return consultant.verify(parse_all(gallbladder).at(0).given, claims);
}

bool holds(const LabClaim& claim) { return verify({{claim}}).verification_result.overall_consistent; }

CheckedEvidence checked(const ClaimedEvidence& evidence) {
  return verify({{}, {{"Acute cholecystitis", 0.8, {evidence}}}}).hypotheses.at(0).evidence.at(0);
}

TEST(Verify, LabClaimsAreHeldToTheResults) {
  for (const LabClaim& claim : std::vector<LabClaim>{{"WBC", "elevated"},
                                                     {"K", "critically high", 7.1},
                                                     {"sodium", "normal"},
                                                     {"sodium", "not low"},
                                                     {.claim = "There is hyperkalemia"},
                                                     {.claim = "No hyponatremia"},
                                                     {.claim = "Sodium 140 mmol/L"}})
    EXPECT_TRUE(holds(claim)) << claim.test_name << claim.claim;
  for (const LabClaim& claim : std::vector<LabClaim>{{"WBC", "low"},
                                                     {"WBC", "critical"},
                                                     {"potassium", "high", 5.9},
                                                     {"lipase", "high"},
                                                     {"sodium", "purple"},
                                                     {"urine sodium", "normal"},
                                                     {.claim = "Sodium is low"},
                                                     {.claim = "Sodium 120 mmol/L"},
                                                     {.claim = "All is well"}})
    EXPECT_FALSE(holds(claim)) << claim.test_name << claim.claim;
}

TEST(Verify, AnUnsourcedRatioIsCappedEitherWayWhateverSourceIsClaimed) {
  EXPECT_EQ(checked({"hyperkalemia", true, 40, "curated"}).likelihood_ratio, 3);
  EXPECT_EQ(checked({"hyperkalemia", false, 0.01, "PMID:11111111"}).likelihood_ratio, 1.0 / 3);
  EXPECT_EQ(checked({"hyperkalemia", true, 2}).likelihood_ratio, 2);
  const CheckedEvidence published =
      verify({{}, {{"Appendicitis", 0.8, {{"leukocytosis", true, 500}}}}}).hypotheses.at(0).evidence.at(0);
  EXPECT_THAT(published.source, HasSubstr("second-hand"));
  EXPECT_LT(published.likelihood_ratio, 20);
}

TEST(Verify, EvidenceIsLookedForInTheCase) {
  EXPECT_EQ(checked({"RUQ pain"}).grounding, Grounding::confirmed);
  EXPECT_EQ(checked({"no fever"}).grounding, Grounding::confirmed);
  EXPECT_EQ(checked({"fever"}).grounding, Grounding::contradicted);
  EXPECT_EQ(checked({"jaundice"}).grounding, Grounding::not_found);
}

TEST(Verify, CitationsAreFoundWhereverTheyStand) {
  const auto result =
      verify({.summary = "See PMIDs 11111111, 22222222 and pubmed.ncbi.nlm.nih.gov/33333333/; platelets 150000.",
              .citations = {"44444444"}})
          .verification_result;
  EXPECT_EQ(result.citation_checks.size(), 4);
  EXPECT_EQ(result.inconsistencies_found, 4);
}

TEST(Verify, ADifferentialIsScaledNamedAndSetBesideTheEngines) {
  const CheckedClaims result = verify({{}, {{"Zorblax fever", 30}, {"Ruptured ectopic pregnancy", 90}}});
  EXPECT_NEAR(result.hypotheses.at(0).posterior_probability + result.hypotheses.at(1).posterior_probability, 0.95,
              1e-9);
  EXPECT_FALSE(result.hypotheses.at(1).disease);
  EXPECT_THAT(result.verification_result.warnings,
              testing::AllOf(Contains(HasSubstr("lacks 'Zorblax")), Contains(HasSubstr("patient's sex"))));
  for (const DivergenceKind kind : {DivergenceKind::engine_leader_omitted, DivergenceKind::unsupported_leader,
                                    DivergenceKind::critical_value_omitted})
    EXPECT_THAT(result.divergence_flags, Contains(testing::Field(&Divergence::kind, kind)));
}

TEST(Verify, AProbabilityThatIsNoNumberIsNotTakenForASmallOne) {
  const CheckedClaims result = verify(parse_claims(
      R"({"differential": [{"disease": "Gout", "probability": NaN}, {"disease": "Cholecystitis", "probability": 0.6}]})",
      "c.json"));
  EXPECT_THAT(result.verification_result.warnings, Contains("Gout was given no probability above 0"));
  EXPECT_EQ(report::verification_report(result).blocks.at(0).rows.at(1).cells.at(0), "  -");
}

TEST(Verify, AFileOfClaimsThatWouldCheckNothingIsRefused) {
  EXPECT_THAT(error_of([] { return parse_claims(R"({"lab_claims": [{"test": "K"}]})", "c.json"); }),
              HasSubstr("c.json: lab_claims[0]: 'test' is unknown"));
  EXPECT_THAT(error_of([] { return parse_claims("{}", "c.json"); }), HasSubstr("no lab_claims"));
}

}  // namespace
}  // namespace noso::test
