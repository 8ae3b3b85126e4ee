#include "screening/model_file.h"

#include <fmt/format.h>

#include "clinical/strings.h"
#include "knowledge/source.h"
#include "serial/json_writer.h"

namespace noso::screening {
namespace {

using serial::to_json;

using serial::to_json;

std::string measures(std::span<const double> values) {
  std::vector<std::string> texts;
  for (const double value : values) texts.push_back(format_number(value, 5));
  return "[" + join(texts) + "]";
}

std::string scores(std::span<const double> values) {
  std::vector<double> rounded;
  for (const double value : values) rounded.push_back(std::round(value * 1000) / 1000);
  return measures(rounded);
}

std::string ages(const knowledge::Limits& limits) {
  return limits.low && limits.high ? measures(std::array{*limits.low, *limits.high}) : "[]";
}

std::string lower_triangle(std::span<const double> cells, std::size_t size) {
  std::string text;
  for (std::size_t row = 0; row < size; ++row)
    text += fmt::format("\n      - {}", scores(cells.subspan(row * size, row + 1)));
  return text;
}

}  // namespace

std::string model_file(const knowledge::Population& population, std::span<const knowledge::RiskModel> models,
                       const knowledge::Knowledge& knowledge) {
  const std::size_t count = population.analytes.size();
  const auto key_at = [&](std::size_t i) { return i < count ? knowledge.analytes[population.analytes[i]].key : "age"; };
  std::string text = fmt::format(
      "format: {}\n# Written by 'noso fit'.\npopulations:\n  {}:\n    description: {}\n    ages: {}\n    "
      "includes_pregnant: {}\n    analytes:\n",
      knowledge::format_version, to_json(population.key), to_json(population.description), measures(population.ages),
      population.includes_pregnant);
  for (std::size_t i = 0; i < count; ++i) {
    text += fmt::format("      {}:\n        centres: {}\n        male: {}\n        female: {}\n", key_at(i),
                        measures(std::array{population.males[i].centre, population.females[i].centre}),
                        measures(population.males[i].quantiles), measures(population.females[i].quantiles));
  }
  text += fmt::format("    correlations:{}\n    well_means: {}\n    well_covariances:{}\nrisk_models:\n",
                      lower_triangle(population.correlations, count + 1), scores(population.well_means),
                      lower_triangle(population.well_covariances, count));
  for (const knowledge::RiskModel& model : models) {
    std::vector<std::string> telling;
    for (const Id id : model.telling) telling.push_back(knowledge.analytes[id].key);
    text += fmt::format(
        "  {}:\n    label: {}\n    population: {}\n    people: {}\n    cases: {}\n    auroc: {:.3f}\n    male_ages: "
        "{}\n"
        "    female_ages: {}\n    telling: [{}]\n    shifts: {}\n    intercept: {:.3f}\n    female: {:.3f}\n    "
        "curves:\n",
        to_json(model.key), to_json(model.label), to_json(population.key), model.people, model.cases, model.auroc,
        ages(model.male_ages), ages(model.female_ages), join(telling), scores(model.shifts), model.intercept,
        model.female);
    for (std::size_t i = 0; i <= count; ++i) text += fmt::format("      {}: {}\n", key_at(i), scores(model.curves[i]));
  }
  return text;
}

}  // namespace noso::screening
