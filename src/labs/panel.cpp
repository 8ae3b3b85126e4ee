#include "labs/panel.h"

#include "stats/normal_scores.h"

namespace noso::labs {

Panel::Panel(const knowledge::Knowledge& knowledge)
    : values(knowledge.analytes.size(), NAN), ranges(knowledge.analytes.size()) {}

void Panel::set_person(const PatientProfile& patient) {
  age = patient.age;
  sex = patient.sex == Sex::other ? std::nullopt : patient.sex;
  pregnant = patient.pregnant.value_or(false);
}

void Panel::standardize(std::span<const knowledge::Population> populations, const Recentring& recentring) {
  scores.resize(populations.size());
  for (std::size_t p = 0; p < populations.size(); ++p) {
    const knowledge::Population& population = populations[p];
    for (const Sex which : {Sex::male, Sex::female}) {
      std::vector<double>& own = scores[p].at(which == Sex::male ? 0 : 1);
      own.clear();
      if (!may_be(which)) continue;
      const auto& distributions = which == Sex::male ? population.males : population.females;
      own.reserve(distributions.size() + 1);
      for (std::size_t i = 0; i < distributions.size(); ++i) {
        const double value = values[population.analytes[i]] * (recentring.empty() ? 1 : recentring[p][i]);
        own.push_back(std::isnan(value) ? value : stats::normal_score(value, distributions[i].quantiles));
      }
      own.push_back(age && !population.ages.empty() ? stats::normal_score(*age, population.ages) : NAN);
    }
  }
}

Panel panel_of(const Measurements& measurements, const PatientProfile& patient, const knowledge::Knowledge& knowledge) {
  Panel panel{knowledge};
  panel.set_person(patient);
  for (Id analyte = 0; analyte < knowledge.analytes.size(); ++analyte) {
    const Result* result = measurements.current(analyte);
    if (result == nullptr || result->stale || result->shown.derived || !result->shown.value) continue;
    if (result->shown.comparator && result->shown.flag == Flag::normal) continue;
    panel.values[analyte] = *result->shown.value;
    panel.ranges[analyte] = result->range;
  }
  return panel;
}

}  // namespace noso::labs
