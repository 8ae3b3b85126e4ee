#include "inference/next_tests.h"

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>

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
  Id test = no_id;
  boost::container::small_vector<double, TestSearch{}.hypotheses + 1> chances;
  double noise = 0;  // The bits of its answer that no hypothesis would foretell
  double gain = 0;
};

double binary_entropy(double chance) {
  return chance <= 0 || chance >= 1 ? 0 : -(chance * std::log2(chance)) - ((1 - chance) * std::log2(1 - chance));
}

// What answers tell of the hypotheses is the entropy of the answers, less their noise.
void weigh_question(Question& question, const std::vector<double>& beliefs) {
  const double usual = binary_entropy(question.chances.back());
  double chance = 0;
  double noise = 0;
  for (std::size_t h = 0; h < beliefs.size(); ++h) {
    const double own = question.chances[h];
    chance += beliefs[h] * own;
    noise += beliefs[h] * (own == question.chances.back() ? usual : binary_entropy(own));
  }
  question.noise = noise;
  question.gain = std::max(0.0, binary_entropy(chance) - noise);
}

double expected_gain(std::span<const Question* const> questions, const std::vector<double>& beliefs) {
  if (questions.size() < 2) return questions.empty() ? 0 : questions.front()->gain;
  std::array<double, 1U << most_findings> outcomes{};
  std::array<double, 1U << most_findings> joint{};
  for (std::size_t h = 0; h < beliefs.size(); ++h) {
    joint[0] = beliefs[h];
    std::size_t count = 1;
    for (const Question* question : questions) {
      for (std::size_t outcome = 0; outcome < count; ++outcome) {
        joint[count + outcome] = joint[outcome] * question->chances[h];
        joint[outcome] *= 1 - question->chances[h];
      }
      count *= 2;
    }
    for (std::size_t outcome = 0; outcome < count; ++outcome) outcomes[outcome] += joint[outcome];
  }
  double gain = stats::entropy(outcomes);
  for (const Question* question : questions) gain -= question->noise;
  return std::max(0.0, gain);
}

bool is_settled(Id finding, const Picture& picture) {
  return picture.statuses[finding].value_or(Status::uncertain) != Status::uncertain;
}

// Of a finding that is not settled.
bool is_open(Id finding, const Picture& picture, const Knowledge& knowledge) {
  const knowledge::FindingEntry& entry = knowledge.findings[finding];
  if (entry.tests.empty()) return false;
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

struct Expectation {
  std::size_t hypothesis = 0;
  Id finding = no_id;
  float frequency = 0;
};

// Links, their findings and those findings' lists lie far apart, so each kind is fetched from memory all at once.
std::vector<Expectation> expectations_of(const std::vector<Id>& diseases, const Picture& picture,
                                         const Knowledge& knowledge) {
  std::size_t count = 0;
  for (const Id disease : diseases) {
    count += knowledge.diseases[disease].links.size();
    for (const Id id : knowledge.diseases[disease].links) __builtin_prefetch(&knowledge.links[id]);
  }
  std::vector<Expectation> expected;
  expected.reserve(count);
  for (std::size_t h = 0; h < diseases.size(); ++h) {
    for (const Id id : knowledge.diseases[diseases[h]].links) {
      const knowledge::Link& link = knowledge.links[id];
      if (!link.is_frequency() || is_settled(link.finding, picture)) continue;
      expected.push_back({h, link.finding, link.value});
      __builtin_prefetch(&knowledge.findings[link.finding].tests);
      __builtin_prefetch(&knowledge.findings[link.finding].rate);
    }
  }
  for (const Expectation& one : expected) {
    __builtin_prefetch(knowledge.findings[one.finding].tests.data());
    __builtin_prefetch(knowledge.findings[one.finding].ancestors.data());
  }
  return expected;
}

std::vector<Question> questions_about(const std::vector<Id>& diseases, const std::vector<double>& beliefs,
                                      std::span<const Id> unavailable, const Picture& picture,
                                      const Knowledge& knowledge) {
  std::vector<Question> questions;
  boost::unordered_flat_map<Id, std::size_t> places;  // By finding; npos for one that cannot be asked
  constexpr std::size_t usual_findings = 30;
  places.reserve(usual_findings * diseases.size());
  questions.reserve(usual_findings * diseases.size());
  const auto ask = [&](Id finding) {
    if (!is_open(finding, picture, knowledge)) return std::string::npos;
    const std::vector<Id>& tests = knowledge.findings[finding].tests;
    const auto test = std::ranges::find_if(tests, [&](Id id) { return !contains(unavailable, id); });
    if (test == tests.end()) return std::string::npos;
    questions.emplace_back(Question{finding, *test})
        .chances.assign(beliefs.size(), std::max(0.02, knowledge.findings[finding].rate));
    return questions.size() - 1;
  };
  for (const auto& [hypothesis, finding, frequency] : expectations_of(diseases, picture, knowledge)) {
    const auto [place, is_new] = places.try_emplace(finding);
    if (is_new) place->second = ask(finding);
    if (place->second == std::string::npos) continue;
    double& chance = questions[place->second].chances[hypothesis];
    chance = std::max<double>(chance, frequency);
  }
  for (Question& question : questions) weigh_question(question, beliefs);
  return questions;
}

// By test, and then the most telling first.
std::vector<const Question*> worth_asking(const std::vector<Question>& questions) {
  std::vector<const Question*> worthy;
  worthy.reserve(questions.size());
  for (const Question& question : questions) {
    if (question.gain >= least_gain / 4) worthy.push_back(&question);
  }
  std::ranges::sort(worthy, {}, [](const Question* one) { return std::tuple{one->test, -one->gain, one->finding}; });
  return worthy;
}

// The first few, less those that would say the same thing twice.
std::vector<const Question*> best_of(std::span<const Question* const> questions, const Knowledge& knowledge) {
  std::vector<const Question*> best;
  best.reserve(most_findings);
  for (const Question* question : questions) {
    const auto& analytes = knowledge.findings[question->finding].analytes;
    const bool repeats = std::ranges::any_of(best, [&](const Question* other) {
      const auto& others = knowledge.findings[other->finding].analytes;
      const bool same_group = !analytes.empty() && !others.empty() &&
                              knowledge.analytes[analytes[0]].group == knowledge.analytes[others[0]].group;
      return same_group || knowledge.is_a(question->finding, other->finding) ||
             knowledge.is_a(other->finding, question->finding);
    });
    if (!repeats) best.push_back(question);
    if (best.size() == most_findings) break;
  }
  return best;
}

struct Choice {
  const knowledge::Test* test = nullptr;
  std::vector<const Question*> questions;
  double gain = 0;

  [[nodiscard]] double score() const { return gain / test->invasiveness; }
};

RecommendedTest recommend(const Choice& choice, const std::vector<Id>& diseases, const Knowledge& knowledge) {
  const knowledge::Test& test = *choice.test;
  RecommendedTest recommended{test.key, test.name, test.kind, choice.gain, test.invasiveness, choice.score(), {}, {}};
  for (const Question* question : choice.questions)
    recommended.looks_for.push_back(knowledge.findings[question->finding].label);
  for (std::size_t h = 0; h < diseases.size(); ++h) {
    const auto is_raised = [&](const Question* question) {
      return question->chances[h] > 2 * question->chances.back();
    };
    if (std::ranges::any_of(choice.questions, is_raised))
      recommended.hypotheses_affected.push_back(knowledge.diseases[diseases[h]].key);
  }
  return recommended;
}

}  // namespace

std::vector<RecommendedTest> rank_tests(const Scores& scores, const Picture& picture, const Knowledge& knowledge,
                                        const TestSearch& search) {
  const std::vector<Id> diseases = scores.ranked(search.hypotheses);
  std::vector<double> beliefs;
  double rest = 1;
  for (const Id id : diseases) rest -= beliefs.emplace_back(scores.probabilities()[id]);
  beliefs.push_back(rest);
  const std::vector<Question> open = questions_about(diseases, beliefs, search.unavailable, picture, knowledge);
  const std::vector<const Question*> all = worth_asking(open);
  std::vector<Choice> choices;
  for (auto first = all.begin(); first != all.end();) {
    const auto end = std::ranges::upper_bound(first, all.end(), (*first)->test, {}, &Question::test);
    Choice choice{&knowledge.tests[(*first)->test], best_of({first, end}, knowledge)};
    choice.gain = expected_gain(choice.questions, beliefs);
    if (choice.gain >= least_gain) choices.push_back(std::move(choice));
    first = end;
  }
  std::ranges::stable_sort(choices, std::greater{}, &Choice::score);
  std::vector<RecommendedTest> tests;
  std::size_t bedside = 0;
  std::size_t ordered = 0;
  for (const Choice& choice : choices) {
    if (choice.test->kind <= TestKind::exam ? bedside++ < search.most_at_bedside : ordered++ < search.most_ordered)
      tests.push_back(recommend(choice, diseases, knowledge));
  }
  return tests;
}

}  // namespace noso::inference
