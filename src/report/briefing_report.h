#pragma once

#include "clinical/briefing.h"
#include "report/document.h"

namespace noso::report {

// Most urgent first. A briefing that stopped at an early step shows that step's result in full.
Document briefing_report(const Briefing& briefing, bool show_id);

}  // namespace noso::report
