#pragma once

#include <span>
#include <string_view>

#include "clinical/members.h"
#include "evaluation/run.h"

namespace noso::evaluation {

Metric share_metric(std::string name, std::size_t hits, std::size_t cases);

// The mean of each named measure, over the cases that have it.
std::vector<Metric> mean_metrics(std::span<const Keyed<double>> cases);

// A metric with no case to measure it on is left out.
std::vector<Metric> compute_metrics(std::span<const CaseOutcome> cases);

// Five bins of equal size, by the first hypothesis's probability.
std::vector<CalibrationBin> calibration_bins(std::span<const CaseOutcome> cases);

// Top-1, top-3 and top-10, case by case, against a run saved as JSON. Throws InputError if it is none.
std::vector<PairedDifference> compare_with(std::span<const CaseOutcome> cases, std::string_view saved_run);

}  // namespace noso::evaluation
