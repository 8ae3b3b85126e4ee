#pragma once

#include "coding/claim.h"
#include "coding/specifier.h"

namespace noso::coding {

// Replaces, adds and sets aside claims as the guidelines say, in their order. A code under one of `refused` is never
// added.
void apply_guidelines(std::vector<Claim>& claims, const Note& note, const Specifier& specifier,
                      std::span<const Code> refused = {});
// Sets aside one of each pair that an Excludes1 note forbids.
void apply_excludes(std::vector<Claim>& claims, const Note& note);
// Puts the claims that hold into their sequence, before all others.
void sequence(std::vector<Claim>& claims, const Note& note);
std::vector<ClinicianQuery> queries_for(std::span<const Claim> claims, const Note& note);

// The words that make a guideline apply; none if it does not.
std::optional<std::vector<Span>> grounds_for(const Guideline& rule, std::span<const Claim> claims, const Note& note);

}  // namespace noso::coding
