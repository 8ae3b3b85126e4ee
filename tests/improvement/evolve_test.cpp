#include "serial/json_writer.h"
#include "support/mock_provider.h"
#include "support/support.h"

namespace noso::test {
namespace {

improvement::Split charts() {
  return improvement::split_cases(parse_all(read_file(NOSO_ROOT "/examples/charts.jsonl")), 0.4);
}

TEST(Split, IgnoresOrderAndKeepsDuplicatesTogether) {
  auto cases = parse_all(read_file(NOSO_ROOT "/examples/charts.jsonl"));
  std::ranges::reverse(cases);
  EXPECT_EQ(improvement::split_cases(cases, 0.4).digest, charts().digest);
  cases.push_back(cases.front());
  EXPECT_NO_THROW(improvement::split_cases(cases, 0.5));
  EXPECT_THAT(error_of([&] { return improvement::split_as_given(cases, std::span{cases}.first(1)); }),
              HasSubstr("in both parts"));
}

TEST(Evolve, ChoosesByUcbAndFallsBackOnTheBest) {
  Evolution tree{{{.score = 3},
                  {.id = 1, .parent = 0, .depth = 1, .score = 2.9},
                  {.id = 2, .parent = 0, .depth = 1, .score = 2.9}}};
  // The root has 3 + sqrt(ln 3 / 3) = 3.61, and each child 2.9 + 0.8 sqrt(ln 3) = 3.74.
  EXPECT_EQ(improvement::choose_parent(tree, 1), 1);
  EXPECT_EQ(improvement::choose_parent(tree, 0), 0);
  tree.nodes[2].score = 2;
  EXPECT_EQ(improvement::choose_parent(tree, 1), 0);
}

TEST(Evolve, ClimbsFromAPoorBundleOnUnseenCasesAndResumesAsIfItHadNotStopped) {
  const Engine engine;
  const Clinic clinic = engine.clinic();
  EvolveOptions options;
  options.workup.skills = workup::load_skills(no_models().prompts());
  options.workup.skills[0].second.thresholds = {
      {"examines_first", 0}, {"stop_confidence", 0.2}, {"most_orders", 0}, {"least_gain", 0.05}};
  options.workup.skills[3].second.thresholds = {{"confidence", 1}, {"danger_probability", 1}, {"most_send_backs", 0}};
  options.episodes = 12;
  const Evolution whole = clinic.evolve({}, charts(), options);
  EXPECT_GT(metric(whole.held_out_after, "score"), metric(whole.held_out_before, "score") + 1);
  EXPECT_GT(metric(whole.held_out_after, "accuracy"), metric(whole.held_out_before, "accuracy"));

  const TemporaryFolder folder;
  Runs runs{folder.path() / "store.db"};
  options.episodes = 2;
  options.on_progress = [&](Evolution& tree) { runs.save(tree); };
  const Evolution resumed =
      clinic.evolve(runs.load_evolution(*clinic.evolve({}, charts(), options).run), charts(), options);
  EXPECT_EQ(resumed.nodes.at(4).skills, whole.nodes.at(4).skills);
  options.workup.max_turns = 3;
  EXPECT_THAT(error_of([&] { return clinic.evolve(resumed, charts(), options); }), HasSubstr("rest on"));
}

TEST(Evolve, AModelRewritesTheAgentAtFaultAndNeverSeesOrKeepsAnAnswer) {
  const MockProvider mock{
      Provider::openai, [](const Asked& asked) -> std::string {
        if (asked.role == "evolver") {
          EXPECT_THAT(asked.question, testing::AllOf(HasSubstr("CRITICAL_ERROR"), Not(HasSubstr("ypothyroid")),
                                                     Not(HasSubstr("Asthma"))));
          return R"({"explanation": "", "skill": "Follow the tracker. It is often Hypothyroidism."})";
        }
        return asked.system.starts_with("Follow")
                   ? R"({"explanation": "", "action": "answer", "name": "", "management": ""})"
                   : R"({"explanation": "", "action": "answer", "name": "Gout", "management": ""})";
      }};
  ModelSettings settings = mock.settings();
  for (const AgentRole role : {AgentRole::lab_interpreter, AgentRole::tracker, AgentRole::challenger})
    settings.roles[role] = {};
  const auto split = improvement::split_as_given(
      parse_all(R"({"text": "Fatigue, cold intolerance, TSH 40 mIU/L", "diagnosis": "hypothyroidism"})"),
      parse_all(R"({"text": "Episodic wheeze and night cough", "diagnosis": "Asthma"})"));
  const Engine engine;
  const Evolution tree = engine.clinic().evolve({}, split, {{.challenger = false}, 1}, open_models(settings));
  EXPECT_EQ(tree.nodes.at(1).agent, AgentRole::orchestrator);
  EXPECT_EQ(tree.nodes.at(1).skills[0].second.instructions, "Follow the tracker. It is often ____.");
  EXPECT_EQ(tree.best, 1);
}

}  // namespace
}  // namespace noso::test
