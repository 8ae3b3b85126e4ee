#pragma once

#include "screening/fit.h"
#include "screening/population_fit.h"

namespace noso::screening {

// Fits and cross-validates a risk model and a collective pattern for each label of some standardized people.
class ModelFitter {
 public:
  ModelFitter(std::span<const TrainingPerson> people, const knowledge::Population& population);

  [[nodiscard]] std::pair<knowledge::RiskModel, RiskValidation> fit(std::size_t label) const;

 private:
  void fit_risk(std::size_t label, knowledge::RiskModel& model, RiskValidation& validation) const;
  void fit_pattern(std::size_t label, knowledge::RiskModel& model, RiskValidation& validation) const;
  [[nodiscard]] std::vector<double> mean_shifts(std::span<const std::size_t> chosen) const;
  [[nodiscard]] knowledge::Limits ages_of(std::size_t label, Sex sex) const;

  std::span<const TrainingPerson> people_;
  const knowledge::Population* population_;
  std::vector<std::vector<double>> scores_;  // By person, with the expected score in place of a missing one
};

}  // namespace noso::screening
