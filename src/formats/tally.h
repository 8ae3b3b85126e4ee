#pragma once

#include "clinical/patient.h"

namespace noso::formats {

// Counts what a reader makes, since a name that a file gives once may be copied into every result under it.
// Adding throws limits::Exceeded.
class Tally {
 public:
  static Tally of_case();
  // For HL7 and FHIR, whose cases are all held at once.
  static Tally of_file();

  void add(std::size_t bytes);
  void add(const LabEntry& entry);

 private:
  Tally(std::size_t most_items, std::size_t most_bytes) : most_items_{most_items}, most_bytes_{most_bytes} {}

  std::size_t most_items_;
  std::size_t most_bytes_;
  std::size_t items_ = 0;
  std::size_t bytes_ = 0;
};

// Both throw limits::Exceeded.
void check_limits(const Case& given);
void add_to_list(std::vector<std::string>& list, const std::string& item);

}  // namespace noso::formats
