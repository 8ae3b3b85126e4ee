#include "screening/imputation.h"

#include <cmath>
#include <random>

#include "stats/probability.h"

namespace noso::screening {
namespace {

// A Latin hypercube whose second half mirrors its first.
stats::Matrix standard_draws(std::size_t columns) {
  constexpr std::size_t half = Imputation::draw_count / 2;
  std::mt19937 random{1};
  stats::Matrix draws{Imputation::draw_count, columns};
  std::vector<double> levels;
  for (std::size_t i = 0; i < half; ++i)
    levels.push_back(stats::normal_quantile((static_cast<double>(i) + 0.5) / Imputation::draw_count));
  for (std::size_t column = 0; column < columns; ++column) {
    // Not std::shuffle, whose result differs between libraries.
    for (std::size_t i = 0; i < half; ++i) {
      std::swap(levels[i], levels[i + (random() % (half - i))]);
      draws(i, column) = random() % 2 == 0 ? levels[i] : -levels[i];
      draws(half + i, column) = -draws(i, column);
    }
  }
  return draws;
}

}  // namespace

Imputation::Imputation(const knowledge::Population& population, std::span<const double> scores) {
  for (std::size_t i = 0; i < scores.size(); ++i) (std::isnan(scores[i]) ? unknown_ : known_).push_back(i);
  auto [slopes, spread] = stats::condition({scores.size(), population.correlations}, known_, unknown_);
  slopes_ = std::move(slopes);
  const stats::Matrix standard = standard_draws(unknown_.size());
  departures_ = {draw_count, unknown_.size()};
  for (std::size_t draw = 0; draw < draw_count; ++draw) {
    for (std::size_t i = 0; i < unknown_.size(); ++i) {
      for (std::size_t j = 0; j <= i; ++j) departures_(draw, i) += spread(i, j) * standard(draw, j);
    }
  }
}

std::vector<double> Imputation::expected(std::span<const double> scores) const {
  std::vector<double> means(unknown_.size());
  for (std::size_t i = 0; i < unknown_.size(); ++i) {
    for (std::size_t j = 0; j < known_.size(); ++j) means[i] += slopes_(i, j) * scores[known_[j]];
  }
  return means;
}

const Imputation& Imputations::of(const knowledge::Population& population, std::span<const double> scores) {
  constexpr std::size_t most_kept = 300;
  if (kept_.size() > most_kept) kept_.clear();
  std::string missing;
  for (const double score : scores) missing += std::isnan(score) ? '1' : '0';
  return kept_.try_emplace({&population, missing}, population, scores).first->second;
}

}  // namespace noso::screening
