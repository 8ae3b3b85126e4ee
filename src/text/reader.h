#pragma once

#include "knowledge/knowledge.h"
#include "text/mention.h"

namespace noso::text {

// All that the texts of a case say.
struct Reading {
  PatientProfile patient;  // The case's own, completed from its texts
  std::vector<Mention> mentions;
  std::vector<Finding> findings;  // The whole mentions, as they are shown
  std::vector<LabEntry> results;  // The case's own, then those in its texts
  std::vector<Id> tests_done;
  std::vector<Id> normal_tests;
  std::vector<NoteWord> words;
  std::vector<std::string> unread_text;
  std::vector<std::string> warnings;
};

Reading read_case(const Case& given, const knowledge::Knowledge& knowledge);

}  // namespace noso::text
