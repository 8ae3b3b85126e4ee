#pragma once

#include "labs/panel.h"

namespace noso::screening {

struct TrainingPerson {
  labs::Panel panel;
  std::vector<std::optional<bool>> labels;
  std::string batch;
  bool is_well = false;
};

// Describes the people by the analytes that at least half of them have. Batches are first aligned with each other,
// which changes the panels' values, and the panels are left standardized.
knowledge::Population fit_population(std::span<TrainingPerson> people, const knowledge::Knowledge& knowledge);

}  // namespace noso::screening
