// Run by `scripts/test --with-model`. A small model is mostly wrong, so these ask only what the engine promises.

#include "clinical/strings.h"
#include "support/loopback_server.h"
#include "support/support.h"

namespace noso::test {
namespace {

class RealModel : public testing::Test {
 protected:
  void SetUp() override { ASSERT_THAT(environment("NOSO_TEST_MODEL_URL"), testing::StartsWith("http://127.0.0.1:")); }

  static Models models_for(const std::vector<AgentRole>& roles) {
    ModelSettings settings{.timeout = 900, .concurrency = 1};
    for (const AgentRole role : roles)
      settings.roles[role] = {Provider::llamacpp, "", environment("NOSO_TEST_MODEL_URL")};
    return open_models(settings);
  }

  Engine engine;
};

TEST_F(RealModel, CodesInBothModesTakesFeedbackAndIsJudged) {
  const Models models = models_for({AgentRole::coder, AgentRole::judge});
  const Coder coder = engine.coder();
  const auto cases = parse_all(R"({"text": "Essential hypertension. No asthma.", "codes": ["I10"]})");
  for (const bool zero_shot : {false, true}) {
    const CodingRun run = coder.code(cases[0].given, {.zero_shot = zero_shot}, models);
    const CodingRun fork =
        coder.rewind(run, {{}, {{run.coding.batch_data.at(0).first, "Only the hypertension counts."}}}, models);
    for (const CodingRun* one : {&run, &fork}) EXPECT_THAT(names_of(one->coding.codes), testing::IsSubsetOf({"I10"}));
  }
  EXPECT_GE(metric(coder.evaluate(cases, {{.zero_shot = true}, 2}, models).metrics, "judged_reasoning"), 0);
}

TEST_F(RealModel, ConsultsOnAComplexCaseWithLiterature) {
  const LoopbackServer pubmed{[](const HttpRequest& request) -> HttpReply {
    if (request.target == "/esearch.fcgi") return {200, R"({"esearchresult": {"idlist": ["11111111"]}})"};
    return {200,
            "<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>11111111</PMID><Article><Abstract><AbstractText>"
            "In this invented study, weakness had a likelihood ratio of "
            "4.2.</AbstractText></Abstract></Article></MedlineCitation></PubmedArticle></PubmedArticleSet>"};
  }};
  // The diagnostician's long answers, up to ten of them, would take half an hour on a small processor.
  const Models models = models_for({AgentRole::intake, AgentRole::literature, AgentRole::adversary});
  const Consultation result =
      engine.consultant({pubmed.url()})
          .consult(parse_all("Weakness. Potassium 7.1 mmol/L.").at(0).given, {.literature = true}, models)
          .consultation;
  EXPECT_TRUE(result.finished) << join(result.errors);
  EXPECT_EQ(result.critical_labs.size(), 1);
  EXPECT_THAT(result.articles, Not(IsEmpty()));
}

TEST_F(RealModel, DiagnosesAStandardCaseWithNoStrongUnsourcedRatio) {
  const Consultation result = engine.consultant({})
                                  .consult(parse_all(read_file(NOSO_ROOT "/examples/anemia.txt")).at(0).given, {},
                                           models_for({AgentRole::diagnostician}))
                                  .consultation;
  EXPECT_TRUE(result.finished) << join(result.errors);
  EXPECT_EQ(result.usage.calls - result.usage.repairs, 1);
  for (const LRSourceCheck& check : result.verification_result.lr_source_checks)
    EXPECT_LE(check.lr_value, check.citation.empty() ? 3 : 100);
}

TEST_F(RealModel, WorksUpWithinItsLimitsAloneAndBesideOfflineAgents) {
  const Case chart = parse_all(read_file(NOSO_ROOT "/examples/chart.json")).at(0).given;
  const Workup alone =
      engine.clinic().work_up(chart, {.max_turns = 3}, models_for({workup_roles.begin(), workup_roles.end()}));
  EXPECT_TRUE(alone.finished && alone.turns <= 3) << alone.stop_reason;
  const Workup mixed = engine.clinic().work_up(
      parse_all(R"({"text": "Fatigue and pallor", "lab_panels": [{"test_name": "Hb", "value": 7, "unit": "g/dL"}]})")
          .at(0)
          .given,
      {}, models_for({AgentRole::lab_interpreter}));
  EXPECT_GT(mixed.usage.calls, 0);
}

TEST_F(RealModel, EvolvesASkillAndProposesAChange) {
  const auto split = improvement::split_as_given(parse_all(R"({"text": "Sneezing", "diagnosis": "gout"})"),
                                                 parse_all(R"({"text": "Cough", "diagnosis": "gout"})"));
  const Evolution tree = engine.clinic().evolve({}, split, {{.max_turns = 1, .tracker = false, .challenger = false}, 1},
                                                models_for({AgentRole::orchestrator, AgentRole::evolver}));
  EXPECT_EQ(tree.nodes.size(), 2);
  EXPECT_EQ(engine.improve(split, {.cycles = 1}, models_for({AgentRole::improver})).cycles.at(0).change.kind,
            "a model's");
}

}  // namespace
}  // namespace noso::test
