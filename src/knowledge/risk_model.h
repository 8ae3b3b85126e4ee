#pragma once

#include "knowledge/analyte.h"

namespace noso::knowledge {

// An analyte in one sex.
struct Distribution {
  std::vector<double> quantiles;  // As stats/normal_scores.h spaces them
  double centre = 0;              // Its midmean; 0 where it is too coarse to recentre by
};
BOOST_DESCRIBE_STRUCT(Distribution, (), (quantiles, centre))

// The people that some models were fitted on. Its variables are the normal scores of its analytes, and last of age.
struct Population {
  std::string key;
  std::string description;
  std::vector<Id> analytes;
  std::vector<Distribution> males;
  std::vector<Distribution> females;
  std::vector<double> ages;  // Quantiles; none if no age was given
  bool includes_pregnant = false;
  std::vector<double> correlations;  // Of all variables, row by row
  // Of the analytes' scores among well people, once clipped to the normal range.
  std::vector<double> well_means;
  std::vector<double> well_covariances;

  // False for pregnancy that it lacks, and for someone years younger than all of it.
  [[nodiscard]] bool covers(std::optional<double> age, bool pregnant) const {
    return (!pregnant || includes_pregnant) && (!age || ages.empty() || *age > ages.front() - 3);
  }
};
BOOST_DESCRIBE_STRUCT(Population, (),
                      (key, description, analytes, males, females, ages, includes_pregnant, correlations, well_means,
                       well_covariances))

struct RiskModel {
  std::string key;
  std::string label;  // What it predicts, as its table's column said
  Id population = no_id;
  double people = 0;
  double cases = 0;
  double auroc = 0;
  Limits male_ages;  // Of those who had the label; no limits if no man had
  Limits female_ages;
  double intercept = 0;
  double female = 0;
  std::vector<std::vector<double>> curves;  // Log odds, for each variable
  // Its collective pattern, if it has one: how far each clipped score lies from the well people's, among those with
  // the condition whose `telling` analytes are not already out of range.
  std::vector<double> shifts;
  std::vector<Id> telling;
  std::vector<double> weights;  // The pattern's discriminant for a complete panel
};
BOOST_DESCRIBE_STRUCT(RiskModel, (),
                      (key, label, population, people, cases, auroc, male_ages, female_ages, intercept, female, curves,
                       shifts, telling, weights))

}  // namespace noso::knowledge
