#pragma once

#include <pugixml.hpp>
#include <string_view>

namespace noso::files {

// Parses within the limits on tags and nesting, and throws InputError past them or where an entity is declared.
// Other faults are in the result. Nothing outside the text is ever read.
pugi::xml_parse_result parse_xml(pugi::xml_document& document, std::string_view xml,
                                 unsigned options = pugi::parse_default);

}  // namespace noso::files
