#include "inference/next_tests.h"

#include <map>

#include "clinical/strings.h"
#include "stats/probability.h"

namespace noso::inference {
namespace {

using knowledge::Knowledge;

constexpr std::size_t most_findings = 4;  // For each test; their outcomes are enumerated
constexpr double least_gain = 0.02;       // bits

// A finding that is not yet known, with its chance under each hypothesis and last under "anything else".
struct Question {
  Id finding = no_id;
  std::vector<double> chances;
  double gain = 0;
};

double expected_gain(std::span<const Question> questions, const std::vector<double>& beliefs) {
  double expected_entropy = 0;
  for (unsigned outcome = 0; outcome < (1U << questions.size()); ++outcome) {
    std::vector<double> joint = beliefs;
    double chance = 0;
    for (std::size_t h = 0; h < joint.size(); ++h) {
      for (std::size_t q = 0; q < questions.size(); ++q) {
        joint[h] *= ((outcome >> q) & 1U) != 0 ? questions[q].chances[h] : 1 - questions[q].chances[h];
      }
      chance += joint[h];
    }
    expected_entropy += chance * stats::entropy(joint);
  }
  return std::max(0.0, stats::entropy(beliefs) - expected_entropy);
}

bool is_open(Id finding, const Picture& picture, const Knowledge& knowledge) {
  const knowledge::FindingEntry& entry = knowledge.findings[finding];
  if (entry.tests.empty() || picture.statuses[finding].value_or(Status::uncertain) != Status::uncertain) return false;
  const auto is_measured = [&](Id analyte) {
    return contains(picture.groups_measured, knowledge.analytes[analyte].group);
  };
  if (!entry.analytes.empty() && std::ranges::all_of(entry.analytes, is_measured)) return false;
  const bool test_done = knowledge.tests[entry.tests.front()].kind > TestKind::exam &&
                         (entry.analytes.empty() || contains(picture.panels_measured, entry.tests.front())) &&
                         std::ranges::any_of(entry.tests, [&](Id test) {
                           return contains(picture.tests_done, test) || contains(picture.panels_measured, test);
                         });
  return !test_done &&
         std::ranges::none_of(entry.ancestors, [&](Id id) { return picture.statuses[id] == Status::absent; });
}

std::map<Id, std::vector<Question>> questions_by_test(const std::vector<Id>& diseases,
                                                      const std::vector<double>& beliefs,
                                                      std::span<const Id> unavailable, const Picture& picture,
                                                      const Knowledge& knowledge) {
  std::map<Id, Question> questions;
  for (std::size_t h = 0; h < diseases.size(); ++h) {
    for (const Id id : knowledge.diseases[diseases[h]].links) {
      const knowledge::Link& link = knowledge.links[id];
      if (!link.is_frequency() || !is_open(link.finding, picture, knowledge)) continue;
      Question& question = questions[link.finding];
      question.finding = link.finding;
      question.chances.resize(beliefs.size(), std::max(0.02, knowledge.findings[link.finding].rate));
      question.chances[h] = std::max<double>(question.chances[h], link.value);
    }
  }
  std::map<Id, std::vector<Question>> by_test;
  for (auto& [finding, question] : questions) {
    question.gain = expected_gain({&question, 1}, beliefs);
    const std::vector<Id>& tests = knowledge.findings[finding].tests;
    const auto test = std::ranges::find_if(tests, [&](Id id) { return !contains(unavailable, id); });
    if (test != tests.end()) by_test[*test].push_back(std::move(question));
  }
  return by_test;
}

// The most telling ones, less those that would say the same thing twice.
std::vector<Question> best_of(std::vector<Question> questions, const Knowledge& knowledge) {
  std::ranges::stable_sort(questions, std::greater{}, &Question::gain);
  std::vector<Question> best;
  for (Question& question : questions) {
    const auto& analytes = knowledge.findings[question.finding].analytes;
    const bool repeats = std::ranges::any_of(best, [&](const Question& other) {
      const auto& others = knowledge.findings[other.finding].analytes;
      const bool same_group = !analytes.empty() && !others.empty() &&
                              knowledge.analytes[analytes[0]].group == knowledge.analytes[others[0]].group;
      return same_group || knowledge.is_a(question.finding, other.finding) ||
             knowledge.is_a(other.finding, question.finding);
    });
    if (!repeats && best.size() < most_findings && question.gain >= least_gain / 4) best.push_back(std::move(question));
  }
  return best;
}

}  // namespace

std::vector<RecommendedTest> rank_tests(const Scores& scores, const Picture& picture, const Knowledge& knowledge,
                                        const TestSearch& search) {
  const std::vector<Id> diseases = scores.ranked(search.hypotheses);
  std::vector<double> beliefs;
  double rest = 1;
  for (const Id id : diseases) rest -= beliefs.emplace_back(scores.probabilities()[id]);
  beliefs.push_back(rest);
  std::vector<RecommendedTest> tests;
  for (auto& [id, all] : questions_by_test(diseases, beliefs, search.unavailable, picture, knowledge)) {
    const std::vector<Question> questions = best_of(std::move(all), knowledge);
    const knowledge::Test& test = knowledge.tests[id];
    const double gain = expected_gain(questions, beliefs);
    if (gain < least_gain) continue;
    RecommendedTest recommended{test.key, test.name, test.kind, gain, test.invasiveness, gain / test.invasiveness,
                                {},       {}};
    for (const Question& question : questions)
      recommended.looks_for.push_back(knowledge.findings[question.finding].label);
    for (std::size_t h = 0; h < diseases.size(); ++h) {
      const auto is_raised = [&](const Question& question) {
        return question.chances[h] > 2 * question.chances.back();
      };
      if (std::ranges::any_of(questions, is_raised))
        recommended.hypotheses_affected.push_back(knowledge.diseases[diseases[h]].key);
    }
    tests.push_back(std::move(recommended));
  }
  std::ranges::stable_sort(tests, std::greater{}, &RecommendedTest::score);
  return tests;
}

}  // namespace noso::inference
