#pragma once

#include "labs/result.h"

namespace noso::labs {

// A range is taken as the mean and two standard deviations each way. A side that it lacks gives no z-score beyond 0.
std::optional<double> z_score(double value, const knowledge::Limits& range, bool skewed);
Severity severity_of(double z_score);
bool is_critical(double value, const knowledge::Limits& range, const knowledge::Analyte& analyte);

// Fills `shown` from the result's analyte, value, comparator and range.
void interpret(Result& result, const knowledge::Analyte& analyte);

}  // namespace noso::labs
