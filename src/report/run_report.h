#pragma once

#include "evaluation/run.h"
#include "report/document.h"

namespace noso::report {

Document run_report(const evaluation::Run& run, bool list_misses);
// The same with every miss and a calibration plot, as one page.
std::string run_html(const evaluation::Run& run);

}  // namespace noso::report
