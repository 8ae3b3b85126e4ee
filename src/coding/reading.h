#pragma once

#include "coding/claim.h"
#include "coding/specifier.h"

namespace noso::coding {

// All that the rules make of one note. The selector chooses by it, and the verifier checks any selector against it.
class Reading {
 public:
  Reading(std::string text, const PatientProfile& patient, const CodingOptions& options, const Codebook& book,
          const knowledge::Language& language);

  [[nodiscard]] const Note& note() const { return note_; }
  [[nodiscard]] const Specifier& specifier() const { return specifier_; }
  [[nodiscard]] const std::vector<Claim>& claims() const { return claims_; }
  // The claim that holds and lies nearest to the entry in the tree, within its category; null if there is none.
  [[nodiscard]] const Claim* nearest_claim(Id entry) const;

 private:
  Note note_;
  Mentions mentions_;
  Specifier specifier_;
  std::vector<Claim> claims_;
};

}  // namespace noso::coding
