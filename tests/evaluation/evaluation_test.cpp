#include "builtin/builtin.h"
#include "clinical/error.h"
#include "evaluation/metrics.h"
#include "knowledge/label_matcher.h"
#include "serial/json_writer.h"
#include "support/support.h"

namespace noso::test {
namespace {

using evaluation::CaseOutcome;
using evaluation::Metric;

double value_of(const std::vector<Metric>& metrics, std::string_view name) {
  const auto found = std::ranges::find(metrics, name, &Metric::name);
  return found == metrics.end() ? -1 : found->value;
}

CaseOutcome outcome(std::string id, std::optional<std::size_t> rank, double p_expected) {
  CaseOutcome one;
  one.id = std::move(id);
  one.rank = rank;
  one.p_expected = p_expected;
  one.p_first = 0.5;
  return one;
}

TEST(Metrics, MatchAWorkedExample) {
  const auto metrics = evaluation::compute_metrics(std::vector{outcome("a", 1, 0.5), outcome("b", 4, 0.1)});
  EXPECT_EQ(value_of(metrics, "top_3"), 0.5);
  EXPECT_EQ(value_of(metrics, "top_5"), 1);
  EXPECT_EQ(value_of(metrics, "reciprocal_rank"), 0.625);
  EXPECT_DOUBLE_EQ(value_of(metrics, "brier"), 0.53);
  EXPECT_DOUBLE_EQ(value_of(metrics, "weighted_score"), (0.125 + 0.075 + 0.0625 + (0.15 * 0.47) + 0.03) / 0.75);
  EXPECT_EQ(value_of(metrics, "false_alarms"), -1);
}

TEST(Metrics, TwoRunsAreComparedCaseByCase) {
  evaluation::Run before;
  before.cases = {outcome("a", 2, 0), outcome("b", 1, 0), outcome("c", std::nullopt, 0)};
  const std::vector now{outcome("c", 1, 0), outcome("a", 1, 0), outcome("b", 3, 0)};
  const auto top_1 = evaluation::compare_with(now, serial::to_json(before)).at(0);
  EXPECT_THAT(top_1.gained, ElementsAre("c", "a"));
  EXPECT_THAT(top_1.lost, ElementsAre("b"));
  EXPECT_THROW(evaluation::compare_with(now, "{}"), InputError);
}

TEST(Metrics, CasesThatShareAnIdArePairedInOrder) {
  evaluation::Run before;
  before.cases = {outcome("1", 1, 0), outcome("1", std::nullopt, 0)};
  const std::string saved = serial::to_json(before);
  EXPECT_EQ(evaluation::compare_with(before.cases, saved).at(0).difference.value, 0);
  EXPECT_THROW(evaluation::compare_with(std::vector{outcome("1", 1, 0)}, saved), InputError);
}

TEST(Labels, MeanSubtypesButNotOpposites) {
  const auto& knowledge = knowledge::builtin_knowledge();
  const knowledge::LabelMatcher matcher{knowledge};
  const auto meant = [&](const std::string& label) { return matcher.diseases_meant(std::array{label}); };
  EXPECT_THAT(meant("Hyperthyroidism"), Contains(knowledge.disease_named("graves_disease")));
  EXPECT_THAT(meant("Graves' disease (GD)"), Not(Contains(knowledge.disease_named("hyperthyroidism"))));
  EXPECT_THAT(meant("Hodgkin lymphoma"), Not(Contains(knowledge.disease_named("follicular_lymphoma"))));
}

TEST(Labels, ADenialNamesNoDisease) {
  const knowledge::LabelMatcher matcher{knowledge::builtin_knowledge()};
  for (const char* name : {"appendicitis ruled out", "Appendicitis (ruled out)", "No appendicitis",
                           "appendicitis: excluded", "negative for appendicitis", "appendicitis unlikely",
                           "risk of appendicitis", "tetanus prophylaxis", "Appendicitis (ruled out by CT)",
                           "Appendicitis (unlikely)", "family history of appendicitis", "FHx: appendicitis"})
    EXPECT_EQ(matcher.condition_named(name), no_id) << name;
  for (const char* name : {"probable appendicitis", "Appendicitis (no perforation)", "appendicitis, CT negative",
                           "Appendicitis (cholecystitis ruled out)", "Appendicitis (cannot be ruled out)",
                           "Appendicitis (perforation unlikely)", "Appendicitis (family history of gout)"})
    EXPECT_EQ(matcher.condition_named(name), matcher.condition_named("appendicitis")) << name;
  for (const char* name : {"appendicitis", "migraine without aura", "culture-negative endocarditis",
                           "Pulmonary embolism (no pulmonary infarct)"})
    EXPECT_NE(matcher.condition_named(name), no_id) << name;
}

TEST(Evaluation, FailedAndUnknownCasesCountAsWrong) {
  const auto run =
      Engine{}.evaluate(parse_all(R"({"text": "40F. TSH 70 mIU/L, free T4 0.3 ng/dL", "diagnosis": "hypothyroidism"}
{"text": "fever", "diagnosis": "Martian pox"}
{broken
{"text": "fever"})"));
  EXPECT_EQ(value_of(run.metrics, "top_1"), 0.25);
  EXPECT_EQ(run.cases[1].miss_cause, evaluation::MissCause::unknown_disease);
  EXPECT_EQ(run.cases[2].miss_cause, evaluation::MissCause::failed);
  EXPECT_EQ(run.cases[3].miss_cause, evaluation::MissCause::failed);
  EXPECT_EQ(std::ranges::find(run.metrics, "calibration_error", &Metric::name)->cases, 2);
}

TEST(Evaluation, TheExampleCasesKeepTheirAccuracy) {
  const auto run = Engine{}.evaluate(parse_all(read_file(NOSO_ROOT "/examples/cases.jsonl")), {true});
  EXPECT_GE(value_of(run.metrics, "top_1"), 0.85);
  EXPECT_GE(value_of(run.metrics, "top_3"), 0.93);
  EXPECT_GE(value_of(run.metrics, "cant_miss_recall"), 0.9);
  EXPECT_GE(value_of(run.metrics, "pattern_recall"), 0.9);
  EXPECT_LE(value_of(run.metrics, "false_alarms"), 0.07);
  ASSERT_EQ(run.robustness.size(), 5);
  EXPECT_EQ(run.robustness[0].same_first.value, 1);
  for (const auto& perturbed : run.robustness) EXPECT_GE(perturbed.top_1.value, 0.7) << perturbed.perturbation;
}

TEST(Generation, IsSeededAndAgreesWithTheEngine) {
  const evaluation::GenerateOptions options{{"hypothyroidism", "acute_appendicitis", "gout"}, 10, 10, 5};
  const std::string cases = serial::to_json(Engine{}.generate(options));
  EXPECT_EQ(cases, serial::to_json(Engine{}.generate(options)));
  const auto run = Engine{}.evaluate(parse_all(cases));
  EXPECT_GE(value_of(run.metrics, "top_3"), 0.9);
  EXPECT_EQ(value_of(run.metrics, "false_alarms"), 0);
}

TEST(Fit, LowersTheLoss) {
  auto cases = parse_all(read_file(NOSO_ROOT "/examples/everyday.jsonl"));
  cases.resize(10);
  std::vector<double> losses;
  const auto weights = Engine{}.fit_weights(cases, {2, 0, [&](int, double loss) { losses.push_back(loss); }});
  EXPECT_LT(losses.at(1), losses.at(0));
  EXPECT_NE(serial::to_json(weights), serial::to_json(knowledge::builtin_knowledge().weights));
}

TEST(Evaluation, AFailedCaseIsNeitherCaughtNorStable) {
  auto cases = parse_all(R"({"text": "Chest pain", "diagnosis": "aortic dissection", "expected_patterns": ["x"]})");
  cases.at(0).error = "it is damaged";
  const auto run = Engine{}.evaluate(cases, {true});
  EXPECT_EQ(value_of(run.metrics, "cant_miss_recall"), 0);
  EXPECT_EQ(value_of(run.metrics, "pattern_recall"), 0);
  EXPECT_EQ(run.robustness.at(0).same_first.value, 0);
}

}  // namespace
}  // namespace noso::test
