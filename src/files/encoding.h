#pragma once

#include "files/chunks.h"

namespace noso::files {

// Whether the first bytes of a file show it to be UTF-16 or UTF-32, which cannot be cut at a newline byte.
bool has_wide_characters(std::string_view start);

// Such a file as UTF-8.
Chunks narrowed(Chunks wide, std::string_view start);

// From UTF-8 or Windows-1252, without a byte order mark. Throws InputError for what is not text.
std::string to_utf8(std::string_view bytes);

// With full-width digits, points and brackets, as East Asian keyboards type them, made ordinary.
std::string with_narrow_figures(std::string text);

}  // namespace noso::files
