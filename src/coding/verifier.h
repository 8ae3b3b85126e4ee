#pragma once

#include "coding/reading.h"
#include "coding/selector.h"

namespace noso::coding {

// Fills in the codes, what is set aside and the queries. Whatever the selector, a code must be billable, rest on words
// that the note affirms, and obey the guidelines and Excludes1; one that the user chose need only be billable.
// `refused` are codes that the user took out.
void verify(const Traversal& traversal, const Reading& reading, std::span<const Code> refused, Coding& coding);

}  // namespace noso::coding
