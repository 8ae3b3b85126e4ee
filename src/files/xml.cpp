#include "files/xml.h"

#include <algorithm>

#include "clinical/limits.h"

namespace noso::files {
namespace {

struct NestingCheck : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node& node) override {
    limits::check_count(static_cast<std::size_t>(depth()), limits::nesting, "levels of XML");
    // pugixml would leave each use of it in the text, as if it were words.
    if (node.type() == pugi::node_doctype && std::string_view{node.value()}.find("<!ENTITY") != std::string_view::npos)
      throw InputError{"its XML declares entities, which are not read"};
    return true;
  }
};

}  // namespace

pugi::xml_parse_result parse_xml(pugi::xml_document& document, std::string_view xml, unsigned options) {
  if (xml.size() > limits::xml_tags) {
    const auto marks = std::ranges::count_if(xml, [](char c) { return c == '<' || c == '='; });
    limits::check_count(static_cast<std::size_t>(marks), limits::xml_tags, "XML tags and attributes");
  }
  const pugi::xml_parse_result parsed = document.load_buffer(xml.data(), xml.size(), options | pugi::parse_doctype);
  NestingCheck check;
  if (parsed) document.traverse(check);
  return parsed;
}

}  // namespace noso::files
