#include "coding/reading.h"

#include "coding/claims.h"
#include "coding/guidelines.h"

namespace noso::coding {

Reading::Reading(std::string text, const PatientProfile& patient, const CodingOptions& options, const Codebook& book,
                 const knowledge::Language& language)
    : note_{std::move(text), patient, options, book, language},
      mentions_{find_mentions(note_)},
      specifier_{note_, mentions_.conditions},
      claims_{make_claims(note_, mentions_, specifier_)} {
  merge_claims(claims_, note_);
  apply_guidelines(claims_, note_, specifier_);
  merge_claims(claims_, note_);
}

const Claim* Reading::nearest_claim(Id entry) const {
  const icd::CodeSet& codes = note_.book().codes;
  for (Id above = entry; codes.entries[above].level >= icd::Level::category; above = codes.entries[above].parent) {
    for (const Claim& claim : claims_) {
      if (claim.holds() && codes.is_within(claim.code.entry, above)) return &claim;
    }
  }
  return nullptr;
}

}  // namespace noso::coding
