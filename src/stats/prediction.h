#pragma once

#include <vector>

#include "stats/estimates.h"

namespace noso::stats {

struct Prediction {
  double score = 0;
  bool is_case = false;
};

// With the interval of Hanley and McNeil. Both outcomes must occur.
Estimate auroc(std::vector<Prediction> predictions);

struct CalibrationBin {
  std::size_t people = 0;
  double expected = 0;
  std::size_t observed = 0;
};
// Equal groups from the lowest scores, which are probabilities, to the highest.
std::vector<CalibrationBin> calibration_bins(std::vector<Prediction> predictions, std::size_t count);

}  // namespace noso::stats
