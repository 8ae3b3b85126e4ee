#pragma once

#include "clinical/finding.h"
#include "words/name_index.h"

namespace noso::text {

enum class Fit : std::uint8_t {
  whole,
  nested,  // Whole, but within a longer wording of something else
  partial
};

struct Mention {
  Id finding = no_id;
  Status status = Status::present;
  Subject subject = Subject::patient;
  Timing timing = Timing::current;
  Fit fit = Fit::whole;
  int gap = 0;         // Words that stand between the wording's own
  float coverage = 1;  // The share of the wording's rarity that was matched
  bool is_complaint = false;
  bool is_conclusion = false;  // A disease that a test or the writer found
  std::vector<Id> words;
  std::size_t first_token = 0;
  std::size_t end_token = 0;
  std::string text;
};

// A word that the note affirms of the patient.
struct NoteWord {
  Id word = no_id;
  bool read = false;  // Some finding uses it
  bool past = false;
  bool is_complaint = false;
  std::string text;
};

}  // namespace noso::text
