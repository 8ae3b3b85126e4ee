#include <fmt/format.h>

#include "support/support.h"

namespace noso::test {
namespace {

Briefing corrected(const std::string& note, const std::string& correction) {
  return diagnose(fmt::format(R"({{"text": "{}", "corrections": [{}]}})", note, correction));
}

TEST(Corrections, AnIgnoredFindingLeavesNoTraceInTheEvidence) {
  const std::string note = "Fatigue. Koilonychia.";
  ASSERT_EQ(diagnose(note).engine_hypotheses.at(0).disease, "iron_deficiency_anemia");
  EXPECT_EQ(keys_of(corrected(note, R"({"finding": "koilonychia", "reading": "ignored"})").engine_hypotheses),
            keys_of(diagnose("Fatigue.").engine_hypotheses));
}

TEST(Corrections, OneMentionCanBeChosenByItsPlace) {
  const Briefing briefing =
      corrected("Café: fever. No fever.", R"({"finding": "fever", "reading": "past", "start": 16})");
  ASSERT_EQ(briefing.findings.size(), 2);
  EXPECT_EQ(briefing.findings[0].timing, Timing::current);
  EXPECT_EQ(std::pair(briefing.findings[1].status, briefing.findings[1].timing),
            std::pair(Status::present, Timing::past));
}

TEST(Corrections, OneThatMeetsNothingOrIsMisspeltIsReported) {
  EXPECT_THAT(corrected("Fever.", R"({"finding": "cough"})").preprocessing_warnings,
              ElementsAre(HasSubstr("no mention of 'cough'")));
  EXPECT_THAT(parse_all(R"({"text": "Fever.", "corrections": [{"finding": "fever", "reading": "gone"}]})").at(0).error,
              HasSubstr("corrections[0].reading"));
}

}  // namespace
}  // namespace noso::test
