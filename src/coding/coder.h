#pragma once

#include "clinical/patient.h"
#include "coding/codebook.h"
#include "coding/result.h"
#include "knowledge/vocabulary.h"

namespace noso {

// All that it takes to show a coding again, or to fork it.
struct CodingRun {
  std::string note;
  PatientProfile patient;
  CodingOptions options;
  std::string effective;             // Of its release
  std::vector<std::string> refused;  // Codes that the user took out, in this fork or one before it
  Coding coding;
  std::string date;  // Of service
};
BOOST_DESCRIBE_STRUCT(CodingRun, (), (note, patient, options, effective, refused, coding, date))

namespace coding {

CodingRun code_case(const Case& given, const CodingOptions& options, const Codebook& book,
                    const knowledge::Language& language);

// A fork in which one batch has another selection. Only the batches that this opens are decided anew.
// Throws InputError, with the valid choices, for an unknown batch or a code that is not its candidate.
CodingRun rewind(const CodingRun& original, const std::string& batch_id, std::span<const std::string> selected,
                 const Codebook& book, const knowledge::Language& language);

}  // namespace coding
}  // namespace noso
