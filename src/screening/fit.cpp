#include "screening/fit.h"

#include <fmt/format.h>

#include "clinical/error.h"
#include "clinical/parallel.h"
#include "clinical/strings.h"
#include "formats/fields.h"
#include "screening/model_file.h"
#include "screening/model_fit.h"
#include "screening/people.h"

namespace noso {

InputOptions RiskFitOptions::marking(InputOptions input) const {
  for (const auto& [column, risk] : labels) input.map.emplace_back(column, "label");
  for (const std::string& column : {well_column, batch_column}) {
    if (!column.empty()) input.map.emplace_back(column, "label");
  }
  return input;
}

namespace screening {
namespace {

std::string cell_of(const formats::Labels& labels, const std::string& column) {
  for (const auto& [header, cell] : labels.columns) {
    if (lower(header) == lower(column)) return cell;
  }
  return "";
}

std::optional<bool> label_of(const Person& person, const formats::Labels& labels, const std::string& column) {
  const std::string cell = cell_of(labels, column);
  const auto truth = formats::truth_from(cell);
  if (truth || cell.empty()) return truth;
  throw InputError{fmt::format("{} of {} is '{}', but a label is 1, 0, yes, no or blank", column, person.id, cell)};
}

std::vector<TrainingPerson> read_people(formats::RecordReader& reader, const RiskFitOptions& options,
                                        const knowledge::Knowledge& knowledge, std::vector<std::string>& warnings) {
  std::vector<TrainingPerson> people;
  PersonReader person_reader{reader, options.units, knowledge};
  std::size_t count = 0;
  std::size_t unread = 0;
  while (const auto portion = next_portion(reader, count)) {
    person_reader.read(*portion, [&](const Person& person, const formats::Labels& labels) {
      if (!person.error.empty()) throw InputError{person.error};
      unread += person.unread_labs.size();
      TrainingPerson& added =
          people.emplace_back(TrainingPerson{person.panel, {}, cell_of(labels, options.batch_column)});
      for (const auto& label : options.labels) added.labels.push_back(label_of(person, labels, label.first));
      added.is_well = options.well_column.empty() ? !contains(added.labels, true) && contains(added.labels, false)
                                                  : label_of(person, labels, options.well_column) == true;
    });
  }
  warnings = reader.take_warnings();
  if (unread > 0)
    warnings.push_back(fmt::format("{} values were not read, and count as missing; 'noso inspect' lists them", unread));
  return people;
}

void check_labels(std::span<const TrainingPerson> people, const RiskFitOptions& options) {
  constexpr std::ptrdiff_t fewest = 20;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < options.labels.size(); ++i) {
    const auto& [column, name] = options.labels[i];
    if (contains(names, name)) throw InputError{fmt::format("two labels are named '{}'", name)};
    names.push_back(name);
    const auto cases = std::ranges::count_if(people, [&](const TrainingPerson& one) { return one.labels[i] == true; });
    const auto others =
        std::ranges::count_if(people, [&](const TrainingPerson& one) { return one.labels[i] == false; });
    if (std::min(cases, others) < fewest)
      throw InputError{
          fmt::format("'{}' has {} people with 1 and {} with 0, but needs {} of each", column, cases, others, fewest)};
  }
  if (std::ranges::count_if(people, &TrainingPerson::is_well) < fewest)
    throw InputError{fmt::format("fewer than {} people are well, so there is no normal to compare with", fewest)};
}

}  // namespace

RiskFit fit_risks(formats::RecordReader& reader, const RiskFitOptions& options, const knowledge::Knowledge& knowledge) {
  RiskFit fit;
  std::vector<TrainingPerson> people = read_people(reader, options, knowledge, fit.warnings);
  check_labels(people, options);
  knowledge::Population population = fit_population(people, knowledge);
  population.key = options.name;
  population.description = options.description;
  for (const Id id : population.analytes) fit.analytes.push_back(knowledge.analytes[id].key);
  const ModelFitter fitter{people, population};
  std::vector<knowledge::RiskModel> models(options.labels.size());
  fit.risks.resize(models.size());
  for_each_index(models.size(), options.threads, [&](std::size_t i) {
    std::tie(models[i], fit.risks[i]) = fitter.fit(i);
    std::tie(models[i].label, models[i].key) = options.labels[i];
    fit.risks[i].risk = models[i].key;
  });
  fit.yaml = model_file(population, models, knowledge);
  return fit;
}

}  // namespace screening
}  // namespace noso
