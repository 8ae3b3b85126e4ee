#include <pugixml.hpp>

#include "clinical/limits.h"
#include "clinical/strings.h"
#include "icd/xml_readers.h"

namespace noso::icd {
namespace {

// Without the words that the Index marks as optional. "Abdomen, abdominal" gives alternatives.
std::string wording_of(pugi::xml_node term) {
  std::string title;
  for (const pugi::xml_node part : term.child("title").children())
    title += part.type() == pugi::node_pcdata ? part.value() : " ";
  title = replace_all(replace_all(title, " NEC", ""), "/", " ");
  std::vector<std::string> choices;
  for (const std::string_view choice : split(title, ',')) {
    if (!trim(choice).empty()) choices.emplace_back(trim(choice));
  }
  const bool are_forms =
      std::ranges::all_of(choices, [](const std::string& one) { return one.find(' ') == std::string::npos; });
  return join(choices, are_forms ? "/" : " ");
}

void read_term(pugi::xml_node term, std::string path, IndexKind kind, int depth, CodeSet& codes) {
  constexpr int deepest = 12;
  // Every line of the neoplasm table stands under the one word.
  if (kind != IndexKind::neoplasm_site || depth > 0) path += (path.empty() ? "" : " ") + wording_of(term);
  limits::check_size(path.size(), limits::name_bytes, "a line of an index");
  IndexLine line{kind};
  line.entries[0] = codes.nearest(term.child_value("code"));
  line.entries[1] = codes.nearest(term.child_value("manif"));
  for (const pugi::xml_node cell : term.children("cell")) {
    const unsigned column = cell.attribute("col").as_uint() - 2;
    if (column < line.entries.size()) line.entries.at(column) = codes.nearest(cell.child_value());
  }
  if (!path.empty() && std::ranges::any_of(line.entries, [](Id entry) { return entry != no_id; })) {
    line.wording = codes.store(path);
    codes.index.push_back(line);
    limits::check_size(line.wording.end, limits::file_bytes, "the text of the release");
  }
  for (const pugi::xml_node below : term.children("term")) {
    if (depth < deepest) read_term(below, path, kind, depth + 1, codes);
  }
}

}  // namespace

void read_index(std::string_view xml, IndexKind kind, CodeSet& codes) {
  if (xml.empty()) return;
  pugi::xml_document document;
  load_xml(xml, "an index", document);
  for (const pugi::xml_node letter : document.document_element().children("letter")) {
    for (const pugi::xml_node term : letter.children("mainTerm")) read_term(term, "", kind, 0, codes);
  }
}

}  // namespace noso::icd
