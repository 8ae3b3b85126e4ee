#pragma once

#include "icd/code_set.h"

namespace pugi {
class xml_document;
}

namespace noso::icd {

// All throw InputError.
void load_xml(std::string_view xml, std::string_view what, pugi::xml_document& document);
// Fills the entries and their notes, and gives the release's fiscal year.
int read_tabular(std::string_view xml, CodeSet& codes);
// Nothing is added for empty text. A line whose code the tabular list lacks goes to the nearest that it has.
void read_index(std::string_view xml, IndexKind kind, CodeSet& codes);

}  // namespace noso::icd
