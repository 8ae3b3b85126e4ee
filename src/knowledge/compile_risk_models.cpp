#include <fmt/format.h>

#include "clinical/strings.h"
#include "knowledge/compilation.h"
#include "knowledge/discriminant.h"
#include "stats/normal_scores.h"

namespace noso::knowledge {
namespace {

std::vector<double> numbers(Compilation& compilation, const Node& entry, const Node& list, std::size_t count) {
  if (list.items.size() != count)
    compilation.fault(list.given() ? list : entry, fmt::format("expected a list of {} numbers", count));
  std::vector<double> values;
  for (const Node& item : list.items) values.push_back(compilation.number(item, -1e12, 1e12).value_or(0));
  values.resize(count);
  return values;
}

std::vector<double> quantiles(Compilation& compilation, const Node& entry, const Node& list) {
  std::vector<double> values = numbers(compilation, entry, list, stats::quantile_count);
  if (!std::ranges::is_sorted(values)) compilation.fault(entry, "quantiles must not fall");
  return values;
}

// From the rows of its lower triangle.
std::vector<double> symmetric(Compilation& compilation, const Node& entry, const Node& rows, std::size_t size) {
  std::vector<double> cells(size * size);
  if (rows.items.size() != size) compilation.fault(rows.given() ? rows : entry, fmt::format("expected {} rows", size));
  for (std::size_t i = 0; i < std::min(size, rows.items.size()); ++i) {
    const std::vector<double> row = numbers(compilation, entry, rows.items[i], i + 1);
    for (std::size_t j = 0; j <= i; ++j) cells[(i * size) + j] = cells[(j * size) + i] = row[j];
  }
  return cells;
}

Population read_population(Compilation& compilation, const Node& entry) {
  compilation.check_keys(entry, {"analytes", "correlations", "well_means", "well_covariances"},
                         {"description", "ages", "includes_pregnant"});
  Population population;
  population.key = entry.key;
  population.description = compilation.text(entry["description"]);
  population.includes_pregnant = compilation.flag(entry["includes_pregnant"]);
  if (!entry["ages"].items.empty()) population.ages = quantiles(compilation, entry, entry["ages"]);
  for (const Node& analyte : entry["analytes"].items) {
    compilation.check_keys(analyte, {"centres", "male", "female"}, {});
    population.analytes.push_back(
        compilation.resolve(analyte, analyte.key, compilation.knowledge.analyte_keys, "analyte"));
    const std::vector<double> centres = numbers(compilation, analyte, analyte["centres"], 2);
    population.males.push_back({quantiles(compilation, analyte, analyte["male"]), centres[0]});
    population.females.push_back({quantiles(compilation, analyte, analyte["female"]), centres[1]});
  }
  const std::size_t count = population.analytes.size();
  population.correlations = symmetric(compilation, entry, entry["correlations"], count + 1);
  population.well_means = numbers(compilation, entry, entry["well_means"], count);
  population.well_covariances = symmetric(compilation, entry, entry["well_covariances"], count);
  return population;
}

void add_model(Compilation& compilation, const Node& entry, const NameIndex& populations) {
  compilation.check_keys(entry, {"population", "intercept", "female", "curves"},
                         {"label", "people", "cases", "auroc", "male_ages", "female_ages", "shifts", "telling"});
  Knowledge& knowledge = compilation.knowledge;
  RiskModel model;
  model.key = entry.key;
  model.population = compilation.resolve(entry, entry["population"].text, populations, "population");
  if (model.population == no_id) return;
  const std::vector<Id>& analytes = knowledge.populations[model.population].analytes;
  if (contains(analytes, no_id)) return;
  model.label = compilation.text(entry["label"]);
  model.people = compilation.number(entry["people"], 1).value_or(1);
  model.cases = compilation.number(entry["cases"], 0).value_or(0);
  model.auroc = compilation.number(entry["auroc"], 0, 1).value_or(0);
  if (!entry["male_ages"].items.empty()) model.male_ages = compilation.limits(entry["male_ages"]);
  if (!entry["female_ages"].items.empty()) model.female_ages = compilation.limits(entry["female_ages"]);
  model.intercept = compilation.number(entry["intercept"], -100, 100).value_or(0);
  model.female = compilation.number(entry["female"], -100, 100).value_or(0);
  for (const Id id : analytes)
    model.curves.push_back(numbers(compilation, entry, entry["curves"][knowledge.analytes[id].key], stats::knot_count));
  model.curves.push_back(numbers(compilation, entry, entry["curves"]["age"], stats::knot_count));
  if (!entry["shifts"].items.empty()) {
    model.shifts = numbers(compilation, entry, entry["shifts"], analytes.size());
    model.weights = Discriminant{knowledge.populations[model.population]}.weights_for(model.shifts);
  }
  model.telling = compilation.resolve_all(entry["telling"], knowledge.analyte_keys, "analyte");
  knowledge.risk_models.push_back(std::move(model));
}

}  // namespace

void compile_risk_models(Compilation& compilation) {
  Knowledge& knowledge = compilation.knowledge;
  knowledge.populations.clear();
  knowledge.risk_models.clear();
  NameIndex keys;
  for (const Node& entry : compilation.section("populations").items) {
    keys.add(entry.key, next_id(knowledge.populations));
    knowledge.populations.push_back(read_population(compilation, entry));
  }
  keys.seal();
  for (const Node& entry : compilation.section("risk_models").items) add_model(compilation, entry, keys);
}

}  // namespace noso::knowledge
