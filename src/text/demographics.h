#pragma once

#include "text/marked_text.h"
#include "text/mention.h"

namespace noso::text {

// Fills the age, sex and weeks of gestation that `patient` lacks, and marks each "45-year-old" as taken.
void read_demographics(MarkedText& text, const knowledge::Language& language, PatientProfile& patient);

}  // namespace noso::text
