#include "clinical/error.h"
#include "support/support.h"

namespace noso::test {
namespace {

TEST(Overlay, AddsRangesAliasesWordingsAndDiseases) {
  const TemporaryFolder folder;
  folder.write("site.yaml", R"(format: 1
analytes:
  potassium: {aliases: [KALIUM-S], ranges: {adult: [3, 6]}}
findings:
  purple toenails: {by: skin_exam, rate: very_rare, wordings: [violet toenails]}
diseases:
  local_malady: {name: Local malady, importance: 2, prevalence: common, findings: {nearly_always: [purple toenails]}}
)");
  const Engine engine{std::array{folder.path()}};
  const Briefing briefing = engine.diagnose(parse_all("Violet toenails. KALIUM-S 5.6 mmol/L").at(0).given);
  EXPECT_EQ(lab(briefing, "potassium").flag, Flag::normal);
  EXPECT_EQ(briefing.engine_hypotheses.at(0).disease, "local_malady");
}

TEST(Overlay, LinesMayEndInACarriageReturnAlone) {
  const TemporaryFolder folder;
  folder.write("site.yaml", "# Ours\rformat: 1\ranalytes:\r  potassium: {aliases: [KALIUM-S]}\r");
  const Engine engine{std::array{folder.path()}};
  EXPECT_EQ(lab(engine.diagnose(parse_all("KALIUM-S 5.6 mmol/L").at(0).given), "potassium").value, 5.6);
}

TEST(Overlay, EachKindOfFaultIsReportedWithItsPlace) {
  const TemporaryFolder folder;
  folder.write("bad.yaml", R"(format: 1
findings:
  odd sign: {by: skin_exam, rate: rare, wordngs: [x], wordings: [denies oddness]}
diseases:
  thin_one:
    name: Acute appendicitis
    importance: 9
    prevalence: rare
    findings: {often: [feverr, cough, cough]}
    script: {mimics: [no_such_disease]}
)");
  folder.write("twice.yaml", "format: 1\nfindings:\n  odd sign: {by: skin_exam, rate: rare}\n");
  folder.write("newer.yaml", "format: 2\n");
  std::string all;
  for (const auto& fault : Engine::check_knowledge(std::array{folder.path()}).faults)
    all += fault.place + ": " + fault.message + "\n";
  for (const auto* expected :
       {"bad.yaml:3: unknown key 'wordngs'; did you mean 'wordings'?", "bad.yaml:7: 9 is not between 1 and 5",
        "bad.yaml:9: unknown finding 'feverr'; did you mean 'fever'", "'cough' is listed twice",
        "unknown mimic 'no_such_disease'", "'thin_one' is thin", "'Acute appendicitis' names both",
        "does not take 'denies oddness'", "twice.yaml:3: 'odd sign' is already defined", "format 2 is not known"}) {
    EXPECT_THAT(all, HasSubstr(expected));
  }
}

TEST(Overlay, AFolderWithNoYamlIsAnError) {
  const TemporaryFolder folder;
  EXPECT_THROW(Engine{std::array{folder.path()}}, InputError);
}

TEST(Catalog, FindsADiseaseByAnyOfItsNames) {
  const Engine engine;
  EXPECT_EQ(engine.disease("Graves disease").summary.disease, "graves_disease");
  EXPECT_THAT(engine.disease("graves_disease").summary.parents, Contains("Hyperthyroidism"));
  EXPECT_EQ(engine.search("2823-3").at(0).key, "potassium");
  EXPECT_THROW(static_cast<void>(engine.disease("gravs disease")), InputError);
}

}  // namespace
}  // namespace noso::test
