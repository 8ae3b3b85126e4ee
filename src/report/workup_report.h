#pragma once

#include "evaluation/workup_run.h"
#include "improvement/evolution.h"
#include "improvement/improve.h"
#include "report/document.h"
#include "workup/gatekeeper.h"

namespace noso::report {

Document workup_report(const Workup& workup, bool show_id);
// One step, as it happens. A learner is shown the result alone.
Document action_report(const Action& action, bool result_only);
Document differential_report(const std::vector<TrackedDiagnosis>& differential);
Document filing_report(const std::vector<Filing>& filing);
Document workup_run_report(const evaluation::WorkupRun& run, bool list_misses);

Document evolution_report(const Evolution& tree);
Document improvement_report(const Improvement& improvement);

}  // namespace noso::report
