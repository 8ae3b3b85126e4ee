#include "screening/drift.h"

#include <fmt/format.h>

#include <numeric>

#include "clinical/error.h"
#include "stats/normal_scores.h"

namespace noso::screening {
namespace {

// Of the logarithm of the ratio. Sodium varies by only 1.5%, so they must be narrow.
constexpr std::size_t bins = 8001;
constexpr double bin_width = 0.0005;
constexpr double middle_bin = (bins - 1) / 2.0;

}  // namespace

DriftSurvey::DriftSurvey(const knowledge::Knowledge& knowledge) : knowledge_{&knowledge} {
  for (const knowledge::Population& population : knowledge.populations)
    counts_.resize(counts_.size() + (population.analytes.size() * bins));
}

void DriftSurvey::locate(const labs::Panel& panel, std::vector<std::uint32_t>& places) const {
  std::size_t start = 0;
  for (const knowledge::Population& population : knowledge_->populations) {
    const bool counts = population.covers(panel.age, panel.pregnant);
    for (std::size_t i = 0; i < population.analytes.size(); ++i, start += bins) {
      const double male = population.males[i].centre;
      const double female = population.females[i].centre;
      if (!counts || !panel.has(population.analytes[i]) || male <= 0 || female <= 0) continue;
      const double centre =
          ((panel.may_be(Sex::male) ? male : female) + (panel.may_be(Sex::female) ? female : male)) / 2;
      const double bin =
          middle_bin + (std::log(std::max(1e-9, panel.values[population.analytes[i]] / centre)) / bin_width);
      places.push_back(static_cast<std::uint32_t>(start) +
                       static_cast<std::uint32_t>(std::lround(std::clamp(bin, 0.0, 2 * middle_bin))));
    }
  }
}

void DriftSurvey::count(std::span<const std::uint32_t> places) {
  for (const std::uint32_t place : places) ++counts_[place];
}

Drift DriftSurvey::drift_of(std::size_t histogram, const knowledge::Population& population,
                            std::size_t position) const {
  const auto counts = std::span{counts_}.subspan(histogram * bins, bins);
  Drift drift{population.key, knowledge_->analytes[population.analytes[position]].key,
              std::accumulate(counts.begin(), counts.end(), std::size_t{0})};
  if (drift.people == 0) return drift;
  const auto people = static_cast<double>(drift.people);
  double below = 0;
  double sum = 0;
  for (std::size_t bin = 0; bin < bins; ++bin) {
    const double up_to = below + static_cast<double>(counts[bin]);
    const double in_middle_half = std::min(up_to, 0.75 * people) - std::max(below, 0.25 * people);
    if (in_middle_half > 0) sum += in_middle_half * std::exp((static_cast<double>(bin) - middle_bin) * bin_width);
    below = up_to;
  }
  drift.ratio = sum / (people / 2);
  for (const knowledge::Distribution* own : {&population.males[position], &population.females[position]}) {
    drift.standard_deviations += (stats::normal_score(own->centre * drift.ratio, own->quantiles) -
                                  stats::normal_score(own->centre, own->quantiles)) /
                                 2;
  }
  return drift;
}

std::vector<Drift> DriftSurvey::drifts() const {
  std::vector<Drift> all;
  for (const knowledge::Population& population : knowledge_->populations) {
    for (std::size_t i = 0; i < population.analytes.size(); ++i) all.push_back(drift_of(all.size(), population, i));
  }
  std::erase_if(all, [](const Drift& drift) { return drift.people == 0; });
  return all;
}

labs::Recentring DriftSurvey::recentring() const {
  labs::Recentring factors;
  std::size_t histogram = 0;
  std::size_t most = 0;
  for (const knowledge::Population& population : knowledge_->populations) {
    factors.emplace_back();
    for (std::size_t i = 0; i < population.analytes.size(); ++i) {
      const Drift drift = drift_of(histogram++, population, i);
      factors.back().push_back(drift.people >= fewest_to_recentre ? 1 / drift.ratio : 1);
      most = std::max(most, drift.people);
    }
  }
  if (most >= fewest_to_recentre) return factors;
  throw InputError{
      fmt::format("recentring needs {} people like those of the reference population, and there are {}: it would hide "
                  "their disease",
                  fewest_to_recentre, most)};
}

}  // namespace noso::screening
