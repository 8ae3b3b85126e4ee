#pragma once

#include "text/marked_text.h"

namespace noso::text {

// Marks each token as affirmed, negated or doubted, current or past, and of the patient or someone else.
// This is the ConText method: cues open scopes, and other cues close them.
void mark_context(MarkedText& text, const knowledge::Language& language);

}  // namespace noso::text
