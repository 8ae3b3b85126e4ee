#pragma once

#include <string_view>

namespace noso {

// The bytes of the character that starts the text; 0 if no well-formed one does.
std::size_t utf8_length(std::string_view text);
// glibc's iconv is no test of this, since it accepts characters past the end of Unicode.
bool is_utf8(std::string_view text);

}  // namespace noso
