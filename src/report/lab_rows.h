#pragma once

#include "clinical/briefing.h"
#include "report/document.h"

namespace noso::report {

std::vector<Row> lab_rows(const std::vector<LabValue>& labs);
// Trends that move and collective abnormality; with `all`, stable trends, signatures and ratios too.
std::vector<Row> pattern_rows(const Briefing& briefing, bool all);

}  // namespace noso::report
