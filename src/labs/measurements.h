#pragma once

#include "labs/result.h"

namespace noso::labs {

// All the labs and vital signs of one case: read, put in order of time, and completed with derived values.
class Measurements {
 public:
  Measurements(std::span<const LabEntry> entries, const PatientProfile& patient, UnitSystem units,
               const knowledge::Knowledge& knowledge);

  [[nodiscard]] const std::vector<Result>& results() const { return results_; }
  [[nodiscard]] const std::vector<UnreadLab>& unread() const { return unread_; }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
  // The latest result, and of several equally late the most abnormal. Null if there is none.
  [[nodiscard]] const Result* current(Id analyte) const;
  // What the case says to a step of an expression. Findings are unknown here.
  [[nodiscard]] knowledge::Interval answer(const knowledge::Instruction& question) const;

 private:
  void read(std::span<const LabEntry> entries, UnitSystem units);
  void mark_latest();
  void derive(Id analyte);
  [[nodiscard]] knowledge::Interval change(const Result& latest, const knowledge::Instruction& question) const;

  const knowledge::Knowledge* knowledge_;
  const PatientProfile* patient_;
  std::vector<Result> results_;
  std::vector<Id> current_;  // By analyte, into `results_`
  std::vector<UnreadLab> unread_;
  std::vector<std::string> warnings_;
};

}  // namespace noso::labs
