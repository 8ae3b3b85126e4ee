#include "evaluation/fit.h"

#include <cmath>
#include <map>

#include "clinical/error.h"
#include "clinical/members.h"
#include "clinical/parallel.h"
#include "clinical/strings.h"
#include "inference/case_facts.h"
#include "inference/scores.h"
#include "knowledge/label_matcher.h"
#include "stats/probability.h"

namespace noso::evaluation {
namespace {

using knowledge::Knowledge;
using knowledge::Weights;

// Those that few cases bear on stay near the value that reason gave them.
constexpr double pull_to_default = 0.6;
constexpr auto may_be_negative = std::to_array<std::string_view>({"offset", "named_past", "other_base"});
constexpr auto at_most_one = std::to_array<std::string_view>(
    {"past", "uncertain", "nested", "partial", "lab_degree", "explained", "rate_blend", "published", "repeated_word",
     "other_rival", "other_floor", "through_sibling", "implied", "named_family"});

struct Example {
  inference::Picture picture;
  std::vector<Id> expected;
  std::vector<Id> rivals;  // The diseases that are near enough to matter
};

std::vector<Example> examples_from(std::span<const formats::ParsedCase> cases, UnitSystem units,
                                   const Knowledge& knowledge) {
  const knowledge::LabelMatcher matcher{knowledge};
  std::vector<Example> examples;
  for (const formats::ParsedCase& parsed : cases) {
    if (!parsed.error.empty() || (parsed.labels.diagnoses.empty() && !parsed.labels.healthy)) continue;
    inference::CaseFacts facts{parsed.given, units, knowledge};
    examples.push_back({std::move(facts.picture), matcher.diseases_meant(parsed.labels.diagnoses), {}});
  }
  if (examples.empty()) throw InputError{"no case has a label to fit on"};
  return examples;
}

void choose_rivals(std::vector<Example>& examples, const Weights& weights, std::size_t threads,
                   const Knowledge& knowledge) {
  for_each_index(examples.size(), threads, [&](std::size_t i) {
    Example& example = examples[i];
    example.rivals = inference::Scores{example.picture, knowledge, weights}.ranked(150);
    example.rivals.insert(example.rivals.end(), example.expected.begin(), example.expected.end());
    if (example.rivals.size() < 10) example.rivals.clear();
  });
}

double distance_from_defaults(const Weights& weights) {
  const Weights defaults;
  std::map<std::string_view, double> values;
  for_each_member(defaults, [&](std::string_view name, double value) { values[name] = value; });
  double sum = 0;
  for_each_member(weights, [&](std::string_view name, double value) {
    sum += std::pow((value - values[name]) / std::max(0.4, std::abs(values[name])), 2);
  });
  return sum;
}

double loss_of(const Weights& weights, const std::vector<Example>& examples, std::size_t threads,
               const Knowledge& knowledge) {
  // A wrong label costs a bounded amount.
  constexpr double least_probability = 0.002;
  std::vector<double> losses(examples.size());
  for_each_index(examples.size(), threads, [&](std::size_t i) {
    const inference::Scores scores{examples[i].picture, knowledge, weights, examples[i].rivals};
    double probability = examples[i].expected.empty() ? scores.unknown() : 0;
    for (const Id disease : examples[i].expected) probability += scores.probabilities()[disease];
    losses[i] = -std::log(probability + least_probability);
  });
  return stats::mean(losses) +
         (pull_to_default * distance_from_defaults(weights) / static_cast<double>(examples.size()));
}

}  // namespace

Weights fit_weights(std::span<const formats::ParsedCase> cases, const FitOptions& options, const Knowledge& knowledge) {
  std::vector<Example> examples = examples_from(cases, options.units, knowledge);
  Weights weights = knowledge.weights;
  for (int round = 1; round <= options.rounds; ++round) {
    choose_rivals(examples, weights, options.threads, knowledge);
    double best = loss_of(weights, examples, options.threads, knowledge);
    for_each_member(weights, [&](std::string_view name, double& weight) {
      const double least = contains(may_be_negative, name) ? -100 : 0;
      const double most = contains(at_most_one, name) ? 1 : 100;
      const auto improves = [&](double step) {
        const double before = weight;
        weight = std::round(std::clamp(weight + step, least, most) * 1000) / 1000;
        const double loss = weight == before ? best : loss_of(weights, examples, options.threads, knowledge);
        if (loss < best - 1e-5) {
          best = loss;
          return true;
        }
        weight = before;
        return false;
      };
      double step = std::max(0.1, std::abs(weight)) * 0.25 / std::sqrt(round);
      if (!improves(step)) step = -step;
      while (improves(step)) step *= 1.5;
    });
    if (options.on_round) options.on_round(round, best);
  }
  return weights;
}

}  // namespace noso::evaluation
