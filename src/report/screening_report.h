#pragma once

#include "report/document.h"
#include "screening/cohort.h"
#include "screening/fit.h"

namespace noso::report {

Document screening_report(const Screening& screening);
// The little that stands out, for a person among many.
std::string screening_line(const Screening& screening);

std::string screening_csv_header(std::span<const std::string> risks);
void add_screening_csv(const Screening& screening, std::string& text);
std::string failure_csv(std::string_view id, std::string_view error, std::size_t risks);

Document cohort_report(const CohortSummary& cohort);
Document fit_report(const RiskFit& fit);

}  // namespace noso::report
