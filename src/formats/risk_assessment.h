#pragma once

#include "clinical/briefing.h"

namespace noso::formats {

// The differential as a FHIR R4 RiskAssessment. With no `subject` reference, the case's id identifies the patient.
std::string to_risk_assessment(const Briefing& briefing, const std::string& subject);
std::string to_operation_outcome(const FailedCase& failed);

}  // namespace noso::formats
