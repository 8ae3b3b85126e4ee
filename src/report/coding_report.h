#pragma once

#include "coding/result.h"
#include "coding/search.h"
#include "evaluation/code_run.h"
#include "report/document.h"

namespace noso::report {

Document coding_report(const Coding& coding, bool show_id, bool show_tree);
Document code_run_report(const evaluation::CodeRun& run, bool list_misses);

Document icd_report(const CodeDescription& description);
Document icd_report(const std::vector<CodeHit>& hits);
Document icd_report(const CodeValidation& validation);

}  // namespace noso::report
