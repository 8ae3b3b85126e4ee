#pragma once

#include "labs/measurements.h"

namespace noso::labs {

// One for each analyte that was measured at two times or more.
std::vector<LabTrend> find_trends(const Measurements& measurements);

}  // namespace noso::labs
