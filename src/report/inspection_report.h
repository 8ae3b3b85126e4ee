#pragma once

#include "formats/inspection.h"
#include "report/document.h"

namespace noso::report {

Document inspection_report(const Inspection& inspection);

}  // namespace noso::report
