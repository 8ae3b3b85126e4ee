#pragma once

#include "text/marked_text.h"
#include "text/mention.h"

namespace noso::text {

// Fills the age, sex and weeks of gestation that `patient` lacks, and marks each "45-year-old" as taken.
void read_demographics(MarkedText& text, const knowledge::Language& language, PatientProfile& patient);

// In days: how long the sentence says that something has been going on.
std::optional<double> read_duration(const MarkedText& text, const Sentence& sentence,
                                    const knowledge::Language& language);

}  // namespace noso::text
