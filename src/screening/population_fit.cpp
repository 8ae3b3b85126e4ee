#include "screening/population_fit.h"

#include <map>

#include "clinical/error.h"
#include "clinical/strings.h"
#include "labs/collective.h"
#include "stats/linear.h"
#include "stats/normal_scores.h"
#include "stats/probability.h"

namespace noso::screening {
namespace {

using knowledge::Population;

constexpr std::size_t fewest_in_a_group = 100;

template <class Wanted>
std::vector<double> values_of(std::span<const TrainingPerson> people, Id analyte, const Wanted& wanted) {
  std::vector<double> values;
  for (const TrainingPerson& person : people) {
    if (person.panel.has(analyte) && wanted(person)) values.push_back(person.panel.values[analyte]);
  }
  return values;
}

std::vector<double> values_of(std::span<const TrainingPerson> people, Id analyte) {
  return values_of(people, analyte, [](const TrainingPerson&) { return true; });
}

// A ratio means nothing for an analyte that is often 0 or below.
double centre_of(const std::vector<double>& values) {
  const auto positive = static_cast<std::size_t>(std::ranges::count_if(values, [](double value) { return value > 0; }));
  return 4 * positive > 3 * values.size() ? stats::midmean(values) : 0;
}

void align_batches(std::span<TrainingPerson> people, Id analyte) {
  const double centre = centre_of(values_of(people, analyte));
  std::map<std::string, double> factors;
  for (const TrainingPerson& person : people) factors[person.batch] = 1;
  for (auto& batch : factors) {
    const auto own = values_of(people, analyte, [&](const TrainingPerson& one) { return one.batch == batch.first; });
    if (own.size() >= fewest_in_a_group && centre * centre_of(own) > 0) batch.second = centre / centre_of(own);
  }
  for (TrainingPerson& person : people) person.panel.values[analyte] *= factors[person.batch];
}

knowledge::Distribution distribution_of(std::span<const TrainingPerson> people, Id analyte, Sex sex) {
  auto values = values_of(people, analyte, [&](const TrainingPerson& person) { return person.panel.sex == sex; });
  if (values.size() < fewest_in_a_group) values = values_of(people, analyte);
  return {stats::quantiles_of(values), centre_of(values)};
}

// Over the rows that have both of each pair.
stats::Matrix covariances(std::span<const std::vector<double>> rows, std::span<const double> means) {
  const std::size_t size = means.size();
  stats::Matrix sums{size, size};
  stats::Matrix counts{size, size};
  for (const std::vector<double>& row : rows) {
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t j = 0; j < size; ++j) {
        const double product = (row[i] - means[i]) * (row[j] - means[j]);
        if (std::isnan(product)) continue;
        sums(i, j) += product;
        ++counts(i, j);
      }
    }
  }
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t j = 0; j < size; ++j) sums(i, j) /= std::max(1.0, counts(i, j));
  }
  return stats::positive_definite(sums, 0.005);
}

void fit_correlations(std::span<const TrainingPerson> people, Population& population) {
  const std::size_t count = population.analytes.size();
  std::vector<std::vector<double>> all;
  std::vector<std::vector<double>> well;
  for (const TrainingPerson& person : people) {
    std::vector<double>& row = all.emplace_back();
    for (std::size_t i = 0; i <= count; ++i) row.push_back(person.panel.score(0, i));
    if (!person.is_well) continue;
    for (double& score : well.emplace_back(row)) score = std::clamp(score, -labs::normal_limit, labs::normal_limit);
  }
  population.correlations = covariances(all, std::vector<double>(count + 1)).cells();
  for (std::size_t i = 0; i < count; ++i) {
    std::vector<double> scores;
    for (const std::vector<double>& row : well) {
      if (!std::isnan(row[i])) scores.push_back(row[i]);
    }
    population.well_means.push_back(scores.empty() ? 0 : stats::mean(scores));
  }
  population.well_covariances = covariances(well, population.well_means).cells();
}

}  // namespace

Population fit_population(std::span<TrainingPerson> people, const knowledge::Knowledge& knowledge) {
  Population population;
  for (Id analyte = 0; analyte < knowledge.analytes.size(); ++analyte) {
    if (2 * values_of(people, analyte).size() < people.size()) continue;
    align_batches(people, analyte);
    population.analytes.push_back(analyte);
    population.males.push_back(distribution_of(people, analyte, Sex::male));
    population.females.push_back(distribution_of(people, analyte, Sex::female));
  }
  if (population.analytes.empty())
    throw InputError{"no analyte was read for half of the people; 'noso inspect' shows why"};
  std::vector<double> ages;
  std::size_t pregnant = 0;
  for (const TrainingPerson& person : people) {
    if (person.panel.age) ages.push_back(*person.panel.age);
    pregnant += person.panel.pregnant ? 1U : 0U;
  }
  if (2 * ages.size() >= people.size()) population.ages = stats::quantiles_of(ages);
  population.includes_pregnant = pregnant >= std::min(fewest_in_a_group, people.size() / 2);
  for (TrainingPerson& person : people) person.panel.standardize({&population, 1});
  fit_correlations(people, population);
  return population;
}

}  // namespace noso::screening
