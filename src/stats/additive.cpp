#include "stats/additive.h"

#include <cmath>
#include <numeric>

#include "stats/normal_scores.h"
#include "stats/probability.h"

namespace noso::stats {
namespace {

// The parameters are the intercept, the slope, and then each curve's heights.
constexpr std::size_t first_curve = 2;

// Of each curve's heights, its differences and its bends.
Matrix penalty_matrix(std::span<const double> penalties) {
  const std::size_t size = first_curve + (penalties.size() * knot_count);
  Matrix matrix{size, size};
  matrix(0, 0) = 1e-6;
  matrix(1, 1) = 0.5;
  const auto add = [&](std::size_t start, const std::vector<double>& contrast, double weight) {
    for (std::size_t at = start; at + contrast.size() <= start + knot_count; ++at) {
      for (std::size_t i = 0; i < contrast.size(); ++i) {
        for (std::size_t j = 0; j < contrast.size(); ++j) matrix(at + i, at + j) += weight * contrast[i] * contrast[j];
      }
    }
  };
  for (std::size_t start = first_curve; start < size; start += knot_count) {
    const double penalty = penalties[(start - first_curve) / knot_count];
    add(start, {1}, 0.02 * penalty);
    add(start, {-1, 1}, penalty);
    add(start, {1, -2, 1}, 3 * penalty);
  }
  return matrix;
}

struct Slope {
  double loss = 0;
  std::vector<double> gradient;
  Matrix curvature;
};

Slope slope_at(const std::vector<double>& parameters, std::span<const Example> examples, const Matrix& penalties) {
  Slope slope{0, std::vector<double>(parameters.size()), penalties};
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    for (std::size_t j = 0; j < parameters.size(); ++j) slope.gradient[i] += penalties(i, j) * parameters[j];
    slope.loss += slope.gradient[i] * parameters[i] / 2;
  }
  std::vector<std::pair<std::size_t, double>> row;
  for (const Example& example : examples) {
    row = {{0, 1}, {1, example.plain}};
    for (std::size_t i = 0; i < example.scores.size(); ++i) {
      const KnotPosition position{example.scores[i]};
      const std::size_t at = first_curve + (i * knot_count) + position.knot;
      row.insert(row.end(), {{at, 1 - position.beyond}, {at + 1, position.beyond}});
    }
    double log_odds = 0;
    for (const auto& [at, value] : row) log_odds += parameters[at] * value;
    const double risk = logistic(log_odds);
    slope.loss += std::log1p(std::exp(example.is_case ? -log_odds : log_odds));
    for (std::size_t i = 0; i < row.size(); ++i) {
      slope.gradient[row[i].first] += (risk - (example.is_case ? 1 : 0)) * row[i].second;
      const double weight = risk * (1 - risk) * row[i].second;
      for (std::size_t j = 0; j <= i; ++j) slope.curvature(row[i].first, row[j].first) += weight * row[j].second;
    }
  }
  return slope;
}

AdditiveModel centred(const std::vector<double>& parameters, std::span<const Example> examples) {
  AdditiveModel model{parameters[0], parameters[1], {}};
  for (std::size_t i = 0; i < examples.front().scores.size(); ++i) {
    const auto heights = std::span{parameters}.subspan(first_curve + (i * knot_count), knot_count);
    double average = 0;
    for (const Example& example : examples) average += KnotPosition{example.scores[i]}.on(heights);
    average /= static_cast<double>(examples.size());
    for (double& height : model.curves.emplace_back(heights.begin(), heights.end())) height -= average;
    model.intercept += average;
  }
  return model;
}

}  // namespace

double AdditiveModel::log_odds(std::span<const double> scores, double plain) const {
  double sum = intercept + (slope * plain);
  for (std::size_t i = 0; i < curves.size(); ++i) sum += KnotPosition{scores[i]}.on(curves[i]);
  return sum;
}

AdditiveModel fit_additive(std::span<const Example> examples, std::span<const double> curve_penalties,
                           const AdditiveModel& start) {
  const Matrix penalties = penalty_matrix(curve_penalties);
  std::vector<double> parameters{start.intercept, start.slope};
  for (const std::vector<double>& curve : start.curves) parameters.insert(parameters.end(), curve.begin(), curve.end());
  parameters.resize(penalties.rows());
  if (start.curves.empty()) {
    const auto cases = static_cast<double>(std::ranges::count_if(examples, &Example::is_case));
    parameters[0] = log_odds(cases / static_cast<double>(examples.size()));
  }
  // Newton's method, which goes back half of any step that made things worse.
  std::vector<double> step(parameters.size());
  double best = HUGE_VAL;
  for (int round = 0; round < 60; ++round) {
    const Slope slope = slope_at(parameters, examples, penalties);
    const bool improved = slope.loss < best;
    if (improved) {
      best = slope.loss;
      step = solve(slope.curvature, slope.gradient);
    }
    for (std::size_t i = 0; i < step.size(); ++i) {
      if (!improved) step[i] /= 2;
      parameters[i] += improved ? -step[i] : step[i];
    }
    if (improved && std::inner_product(step.begin(), step.end(), slope.gradient.begin(), 0.0) < 0.05) break;
  }
  return centred(parameters, examples);
}

std::vector<double> adaptive_penalties(const AdditiveModel& pilot) {
  std::vector<double> penalties;
  for (const std::vector<double>& curve : pilot.curves) {
    const double rise = std::ranges::max(curve) - std::ranges::min(curve);
    penalties.push_back(1 / (0.05 + (rise * rise)));
  }
  return penalties;
}

}  // namespace noso::stats
