#include "labs/collective.h"

#include <boost/container/small_vector.hpp>
#include <numeric>

#include "clinical/strings.h"
#include "knowledge/discriminant.h"
#include "labs/interpret.h"
#include "stats/probability.h"

namespace noso::labs {
namespace {

using knowledge::Knowledge;
using knowledge::Population;
using knowledge::RiskModel;

// The chance that a well person is flagged at all, shared out among the patterns tested.
constexpr double false_alarm_rate = 0.05;
// A pattern that no data has confirmed gets this much of a fitted one's share.
constexpr double textbook_share = 0.25;
// Of a pattern's strength, how much the analytes at hand must hold for it to be tested.
constexpr double least_coverage = 1.0 / 3;
constexpr std::size_t fewest_for_fitted = 5;
// A statistic under this is not significant even as the only one tested.
constexpr double least_statistic = 1.64;

double clipped(double score) { return std::clamp(score, -normal_limit, normal_limit); }

double well_covariance(const Population& population, std::size_t i, std::size_t j) {
  return population.well_covariances[(i * population.analytes.size()) + j];
}

double separation(std::span<const double> weights, std::span<const double> shifts, std::span<const std::size_t> known) {
  double sum = 0;
  for (std::size_t i = 0; i < known.size(); ++i) sum += weights[i] * shifts[known[i]];
  return sum;
}

}  // namespace

bool is_overt(const Panel& panel, const RiskModel& model, const Population& population) {
  return std::ranges::any_of(model.telling, [&](Id id) {
    const auto at = static_cast<std::size_t>(std::ranges::find(population.analytes, id) - population.analytes.begin());
    if (at >= model.shifts.size()) return false;
    return model.shifts[at] > 0 ? panel.ranges[id].above(panel.values[id]) : panel.ranges[id].below(panel.values[id]);
  });
}

CollectiveTest::CollectiveTest(const Knowledge& knowledge)
    : knowledge_{&knowledge}, positions_(knowledge.analytes.size(), no_id) {
  if (knowledge.populations.empty()) return;
  const std::vector<Id>& analytes = knowledge.populations.front().analytes;
  for (Id at = 0; at < analytes.size(); ++at) {
    positions_[analytes[at]] = at;
    inverse_spreads_.push_back(1 / std::sqrt(well_covariance(knowledge.populations.front(), at, at)));
  }
}

// By model; empty for one that these analytes cannot test.
const std::vector<std::vector<double>>& CollectiveTest::weights_for(std::size_t population,
                                                                    const std::vector<std::size_t>& known) {
  constexpr std::size_t most_kept = 500;
  if (weights_.size() > most_kept) weights_.clear();
  const auto [found, is_new] = weights_.try_emplace({population, known});
  if (!is_new) return found->second;
  const Population& people = knowledge_->populations[population];
  std::optional<knowledge::Discriminant> partial;
  if (known.size() < people.analytes.size()) partial.emplace(people, known);
  for (const RiskModel& model : knowledge_->risk_models) {
    std::vector<double>& weights = found->second.emplace_back();
    if (model.population != population || model.shifts.empty()) continue;
    weights = partial ? partial->weights_for(model.shifts) : model.weights;
    const double share = separation(weights, model.shifts, known) /
                         std::inner_product(model.weights.begin(), model.weights.end(), model.shifts.begin(), 0.0);
    if (partial && share * share < least_coverage) weights.clear();
  }
  return found->second;
}

void CollectiveTest::test_fitted(const Panel& panel, std::size_t population) {
  const Population& people = knowledge_->populations[population];
  std::vector<std::size_t> known;
  std::vector<double> scores;
  known.reserve(people.analytes.size());
  scores.reserve(people.analytes.size());
  for (std::size_t i = 0; i < people.analytes.size(); ++i) {
    if (!panel.has(people.analytes[i])) continue;
    known.push_back(i);
    scores.push_back(clipped(panel.score(population, i)) - people.well_means[i]);
  }
  if (known.size() < std::min(fewest_for_fitted, people.analytes.size()) || !people.covers(panel.age, panel.pregnant))
    return;
  const auto& weights = weights_for(population, known);
  for (std::size_t m = 0; m < weights.size(); ++m) {
    const RiskModel& model = knowledge_->risk_models[m];
    if (weights[m].empty()) continue;
    const double statistic = std::transform_reduce(scores.begin(), scores.end(), weights[m].begin(), 0.0);
    Tested& tested = tested_.emplace_back(Tested{&model, nullptr, 0, parts_.size(), parts_.size()});
    if (statistic < least_statistic || is_overt(panel, model, people)) continue;
    parts_.resize(tested.first_part + known.size());
    for (std::size_t i = 0; i < known.size(); ++i)
      parts_[tested.first_part + i] = {people.analytes[known[i]], weights[m][i] * scores[i], scores[i],
                                       model.shifts[known[i]]};
    tested.statistic = statistic;
    tested.end_part = parts_.size();
  }
}

// Of two terms whose signs multiply to `sign`. Where no data tells, analytes are taken to move the pattern's way
// together.
double CollectiveTest::correlation(Id one, Id other, double sign, bool use_fitted) const {
  const Id i = positions_[one];
  const Id j = positions_[other];
  if (!use_fitted || i == no_id || j == no_id)
    return knowledge_->analytes[one].group == knowledge_->analytes[other].group ? 0.8 : 0.1;
  const Population& people = knowledge_->populations.front();
  return sign * well_covariance(people, i, j) * inverse_spreads_[i] * inverse_spreads_[j];
}

[[gnu::flatten]] void CollectiveTest::test_textbook(const Panel& panel, const knowledge::LabPattern& pattern) {
  const auto& populations = knowledge_->populations;
  const bool use_fitted = !populations.empty() && populations.front().covers(panel.age, panel.pregnant);
  Tested tested{nullptr, &pattern, 0, parts_.size(), 0};
  boost::container::small_vector<double, 16> weights;
  double balance = 0;
  for (const auto& [analyte, typical_z, weight] : pattern.signature) {
    balance -= least_coverage * weight;
    if (!panel.has(analyte) || !panel.ranges[analyte].holds(panel.values[analyte])) continue;
    const Id at = use_fitted ? positions_[analyte] : no_id;
    const auto z = at == no_id
                       ? z_score(panel.values[analyte], panel.ranges[analyte], knowledge_->analytes[analyte].skewed)
                       : (clipped(panel.score(0, at)) - populations.front().well_means[at]) * inverse_spreads_[at];
    if (!z) continue;
    balance += weight;
    weights.push_back(std::copysign(std::sqrt(weight), typical_z));
    parts_.emplace_back() = {analyte, weights.back() * *z, *z, typical_z};
    tested.statistic += parts_.back().push;
  }
  if (weights.size() < 2 || balance < 0) return;
  tested.end_part = parts_.size();
  double variance = 1e-12;
  for (std::size_t i = 0; i < weights.size() && tested.statistic > 0; ++i) {
    variance += weights[i] * weights[i];
    for (std::size_t j = 0; j < i; ++j) {
      const double product = weights[i] * weights[j];
      variance += 2 * std::abs(product) *
                  correlation(parts_[tested.first_part + i].analyte, parts_[tested.first_part + j].analyte,
                              std::copysign(1.0, product), use_fitted);
    }
  }
  tested.statistic /= std::sqrt(variance);
  tested_.push_back(tested);
}

LabPatternMatch CollectiveTest::describe(const Tested& tested, const Panel& panel) const {
  LabPatternMatch match;
  match.is_collectively_abnormal = true;
  std::vector<Id> wanted;
  if (tested.model != nullptr) {
    match.pattern_name = match.disease = tested.model->key;
    match.name = title_of(tested.model->key);
    match.basis = PatternBasis::fitted;
    wanted = knowledge_->populations[tested.model->population].analytes;
  } else {
    match.pattern_name = tested.pattern->key;
    match.disease = knowledge_->diseases[tested.pattern->disease].key;
    match.name = knowledge_->diseases[tested.pattern->disease].name;
    for (const knowledge::SignaturePart& part : tested.pattern->signature) wanted.push_back(part.analyte);
  }
  for (const Id id : wanted) {
    if (!panel.has(id)) match.missing_analytes.push_back(knowledge_->analytes[id].key);
  }
  const auto own = std::span{parts_}.subspan(tested.first_part, tested.end_part - tested.first_part);
  std::vector<Part> parts{own.begin(), own.end()};
  std::ranges::stable_sort(parts, std::greater{}, &Part::push);
  double product = 0;
  double own_length = 1e-12;
  double typical_length = 1e-12;
  for (const Part& part : parts) {
    constexpr std::size_t most_named = 6;
    if (part.push > 0 && part.z * part.typical_z > 0 && match.matched_analytes.size() < most_named)
      match.matched_analytes.push_back(knowledge_->analytes[part.analyte].key);
    product += part.z * part.typical_z;
    own_length += part.z * part.z;
    typical_length += part.typical_z * part.typical_z;
  }
  match.similarity_score = product / std::sqrt(own_length * typical_length);
  return match;
}

std::vector<LabPatternMatch> CollectiveTest::run(const Panel& panel) {
  tested_.clear();
  parts_.clear();
  for (std::size_t population = 0; population < knowledge_->populations.size(); ++population)
    test_fitted(panel, population);
  for (const knowledge::LabPattern& pattern : knowledge_->patterns) {
    if (pattern.collectively_abnormal) test_textbook(panel, pattern);
  }
  const auto share_of = [](const Tested& tested) { return tested.model == nullptr ? textbook_share : 1; };
  double shares = 0;
  double strongest = 0;
  for (const Tested& tested : tested_) {
    shares += share_of(tested);
    if (tested.model != nullptr) strongest = std::max(strongest, tested.statistic);
  }
  std::vector<LabPatternMatch> matches;
  for (const Tested& tested : tested_) {
    const double p_value =
        tested.statistic < least_statistic ? 1 : stats::normal_tail(tested.statistic) * shares / share_of(tested);
    // All fitted patterns share the look of poor health, so a far weaker one only echoes the strongest.
    const bool is_echo = tested.model != nullptr && tested.statistic < 0.8 * strongest;
    if (p_value >= false_alarm_rate || is_echo) continue;
    matches.push_back(describe(tested, panel));
    matches.back().p_value = p_value;
  }
  std::ranges::stable_sort(matches, {}, &LabPatternMatch::p_value);
  return matches;
}

}  // namespace noso::labs
