#include <fmt/format.h>

#include "clinical/strings.h"
#include "serial/json_writer.h"
#include "support/mock_provider.h"
#include "support/support.h"

namespace noso::test {
namespace {

// Drawn from the sound knowledge.
improvement::Split cases_of(std::vector<std::string> diseases) {
  std::string lines;
  for (const auto& made : Engine{}.generate({.diseases = std::move(diseases), .per_disease = 20, .healthy = 5}))
    lines += serial::to_json(made) + "\n";
  return improvement::split_cases(parse_all(lines), 0.4);
}

TEST(Improve, RepairsDamagedKnowledgeOnUnseenCases) {
  const TemporaryFolder folder;
  std::vector<std::string> findings;
  for (const auto& listed : Engine{}.disease("ovarian_torsion").findings) {
    if (listed.frequency) findings.push_back(serial::to_json(listed.finding));
  }
  folder.write("damage.yaml", fmt::format("format: 1\ndiseases:\n  ovarian_torsion:\n    script: {{presentation: x, "
                                          "epidemiology: x, criteria: x}}\n    findings: {{rarely: [{}]}}\n",
                                          join(findings)));
  const improvement::Split split = cases_of({"ovarian_torsion", "acute_appendicitis"});
  const Improvement result = Engine{std::vector{folder.path() / "damage.yaml"}}.improve(split, {.cycles = 2});
  EXPECT_GT(metric(result.held_out_after, "top_1"), metric(result.held_out_before, "top_1") + 0.15);

  folder.write("repair.yaml", result.overlay);
  const Engine repaired{std::vector{folder.path() / "damage.yaml", folder.path() / "repair.yaml"}};
  EXPECT_EQ(metric(repaired.evaluate(split.held_out).metrics, "weighted_score"),
            metric(result.held_out_after, "weighted_score"));
}

TEST(Improve, ARiskFactorIsNotProposedAsAFinding) {
  const auto split = improvement::split_as_given(
      parse_all(R"({"text": "Attends daycare. Diarrhea and vomiting.", "diagnosis": "common cold"})"),
      parse_all(R"({"text": "Sneezing", "diagnosis": "common cold"})"));
  const ImprovementCycle cycle = Engine{}.improve(split, {.cycles = 1, .least_cases = 1}).cycles.at(0);
  EXPECT_THAT(cycle.verdict, Not(HasSubstr("faulty")));
  EXPECT_THAT(serial::to_json(cycle.change), Not(HasSubstr("daycare")));
}

TEST(Improve, RejectsAModelsHarmfulChange) {
  const MockProvider mock{
      Provider::openai, [](const Asked& asked) {
        std::vector<std::string> changes;
        for (const auto& finding :
             asked.schema.at_pointer("/properties/changes/items/properties/finding/enum").as_array())
          changes.push_back(
              fmt::format(R"({{"finding": "{}", "band": "rarely"}})", std::string_view{finding.as_string()}));
        return fmt::format(R"({{"explanation": "", "changes": [{}]}})", join(changes));
      }};
  improvement::Split split = cases_of({"acute_appendicitis"});
  split.choosing.push_back(parse_all(R"({"text": "Sneezing", "diagnosis": "acute appendicitis"})").at(0));
  const Improvement result = Engine{}.improve(split, {.cycles = 1}, mock.models());
  EXPECT_FALSE(result.cycles.at(0).accepted);
  EXPECT_LT(result.cycles[0].score_after, result.cycles[0].score_before);
  EXPECT_EQ(result.overlay, "");
}

TEST(Improve, AGainDoesNotExcuseARegression) {
  const auto verdict = [](const evaluation::CaseOutcome& before, const evaluation::CaseOutcome& after) {
    return improvement::judge_change({.metrics = {{"weighted_score", 0.5}}, .cases = {before}},
                                     {.metrics = {{"weighted_score", 0.6}}, .cases = {after}})
        .accepted;
  };
  EXPECT_TRUE(verdict({.rank = 1, .p_expected = 0.4}, {.rank = 3, .p_expected = 0.25}));
  EXPECT_FALSE(verdict({.rank = 3}, {.rank = 4}));
  EXPECT_FALSE(verdict({.rank = 1, .p_expected = 0.8}, {.rank = 1, .p_expected = 0.5}));
  EXPECT_FALSE(verdict({.healthy = true}, {.healthy = true, .miss_cause = evaluation::MissCause::false_alarm}));
}

}  // namespace
}  // namespace noso::test
