#pragma once

#include "coding/lead.h"

namespace noso::coding {

// Pairs each type of tumor with its sites, as the Table of Neoplasms does.
std::vector<Lead> tumor_leads(const Note& note, const Mentions& mentions);

}  // namespace noso::coding
