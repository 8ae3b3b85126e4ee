#pragma once

#include "clinical/patient.h"
#include "coding/codebook.h"
#include "coding/result.h"
#include "knowledge/vocabulary.h"

namespace noso {
namespace llm {
class Session;
}

// All that it takes to show a coding again, or to fork it.
struct CodingRun {
  std::string note;
  PatientProfile patient;
  CodingOptions options;
  std::string effective;             // Of its release
  std::vector<std::string> refused;  // Codes that the user took out, in this fork or one before it
  Coding coding;
  std::string date;  // Of service
  ModelChoice model;
};
BOOST_DESCRIBE_STRUCT(CodingRun, (), (note, patient, options, effective, refused, coding, date, model))

// What to change in a run: a selection for some batches, and feedback in words for others.
struct Revision {
  Keyed<std::vector<std::string>> selections;
  Keyed<std::string> feedback_map;
};

namespace coding {

struct Resources {
  const Codebook& book;
  const knowledge::Language& language;
  llm::Session& session;  // The rules select unless it has a model for the coder
  BatchProgress on_batch;
};

// Throws ModelError, and InputError for options that need a model where there is none.
CodingRun code_case(const Case& given, const CodingOptions& options, const Resources& resources);

// A fork in which some batches are decided again. Of the others, only those that this opens are decided anew.
// Throws InputError, with the valid choices, for an unknown batch or a code that is not its candidate.
CodingRun rewind(const CodingRun& original, const Revision& revision, const Resources& resources);

}  // namespace coding
}  // namespace noso
