#pragma once

#include "clinical/briefing.h"
#include "formats/records.h"
#include "screening/cohort.h"

namespace noso {

struct ScreenOptions {
  UnitSystem units = UnitSystem::unknown;
  std::size_t threads = 0;
  labs::Recentring recentring;  // From a DriftSurvey of the same people
};

// Where the results of a screening go. Threads turn them into text, which is then written in the input's order.
struct ScreenOutput {
  std::function<void(const Screening&, std::string& text)> add;
  std::function<void(const FailedCase&, std::string& text)> add_failure;
  std::function<void(const std::string& text, std::span<const std::string> errors, const CohortSummary& so_far,
                     std::size_t bytes_read)>
      write;
};

namespace service {

screening::DriftSurvey survey_drift(formats::RecordReader& reader, const ScreenOptions& options,
                                    const knowledge::Knowledge& knowledge);
CohortSummary screen(formats::RecordReader& reader, const ScreenOptions& options, const ScreenOutput& output,
                     const knowledge::Knowledge& knowledge);

}  // namespace service
}  // namespace noso
