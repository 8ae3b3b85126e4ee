#pragma once

#include <map>
#include <set>

#include "clinical/patient.h"

namespace noso::formats {

// What a laboratory says of a result that it sends.
enum class Standing : std::uint8_t { pending, preliminary, final, corrected, withdrawn };

// From FHIR's or a table's word, or HL7's letter. What is not known counts as final.
Standing standing_from(std::string_view status);

// One patient's results in the order sent, where a later one may replace or withdraw an earlier.
// None is dropped: one that no longer holds stays, with the reason as its `refusal`.
class Ledger {
 public:
  // `key` names the test within its order. Results of one `batch` never replace each other unless they say so.
  // Throws limits::Exceeded for too many with one key.
  void add(LabEntry entry, Standing standing, const std::string& key, std::size_t batch);
  void withdraw_all(const std::string& key_start);
  void confirm(const std::string& key);
  std::vector<LabEntry> take();

 private:
  struct Line {
    LabEntry entry;
    Standing standing;
    std::size_t batch;
  };

  std::vector<Line> lines_;
  std::map<std::string, std::vector<std::size_t>> by_key_;
  std::set<std::string> not_withdrawn_;  // Keys
};

}  // namespace noso::formats
