#pragma once

#include "coding/lead.h"

namespace noso::coding {

// Poisonings, adverse effects and underdosing, as in the Table of Drugs and Chemicals, and long-term therapy.
std::vector<Lead> drug_leads(const Note& note, const Mentions& mentions);

}  // namespace noso::coding
