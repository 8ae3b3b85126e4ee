#include "stats/prediction.h"

#include <algorithm>
#include <cmath>

namespace noso::stats {

Estimate auroc(std::vector<Prediction> predictions) {
  std::ranges::sort(predictions, {}, &Prediction::score);
  double cases = 0;
  double controls = 0;
  double wins = 0;
  for (auto at = predictions.begin(); at != predictions.end();) {
    const auto end = std::ranges::upper_bound(at, predictions.end(), at->score, {}, &Prediction::score);
    const auto tied_cases = static_cast<double>(std::ranges::count_if(at, end, &Prediction::is_case));
    const double tied_controls = static_cast<double>(end - at) - tied_cases;
    wins += tied_cases * (controls + (tied_controls / 2));
    cases += tied_cases;
    controls += tied_controls;
    at = end;
  }
  const double area = wins / cases / controls;
  const double square = area * area;
  const double variance = ((area - square) + ((cases - 1) * ((area / (2 - area)) - square)) +
                           ((controls - 1) * ((2 * square / (1 + area)) - square))) /
                          cases / controls;
  const double margin = 1.96 * std::sqrt(std::max(0.0, variance));
  return {area, std::max(0.0, area - margin), std::min(1.0, area + margin)};
}

std::vector<CalibrationBin> calibration_bins(std::vector<Prediction> predictions, std::size_t count) {
  std::ranges::stable_sort(predictions, {}, &Prediction::score);
  std::vector<CalibrationBin> bins(count);
  for (std::size_t i = 0; i < predictions.size(); ++i) {
    CalibrationBin& bin = bins[i * count / predictions.size()];
    ++bin.people;
    bin.expected += predictions[i].score;
    bin.observed += predictions[i].is_case ? 1U : 0U;
  }
  return bins;
}

}  // namespace noso::stats
