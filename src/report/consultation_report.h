#pragma once

#include "consult/result.h"
#include "report/document.h"

namespace noso::report {

// With `show_steps`, each step of the team's work too.
Document consultation_report(const Consultation& consultation, bool show_id, bool show_steps);
Document verification_report(const CheckedClaims& checked);

}  // namespace noso::report
