#pragma once

#include "coding/reading.h"

namespace noso::coding {

// Why the quoted words do not support a code that the rules did not reach; empty if they do.
std::string objection_to(Code code, Span quoted, const Reading& reading);

// The rules' claim, at the same words, that says all that the code does and more; null if there is none.
const Claim* more_specific_than(Code code, Span quoted, const Reading& reading);

}  // namespace noso::coding
