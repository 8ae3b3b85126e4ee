#pragma once

#include "coding/claim.h"
#include "coding/specifier.h"

namespace noso::coding {

// What the note's mentions claim, each by itself: its site, side, time, certainty and whose it is.
std::vector<Claim> make_claims(const Note& note, const Mentions& mentions, const Specifier& specifier);

// Makes one claim of those for one code, and sets aside each that a more specific one takes in.
void merge_claims(std::vector<Claim>& claims, const Note& note);

}  // namespace noso::coding
