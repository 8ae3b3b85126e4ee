#include <fmt/format.h>

#include <numeric>
#include <pugixml.hpp>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "files/xml.h"
#include "icd/references.h"
#include "icd/xml_readers.h"

namespace noso::icd {
namespace {

constexpr auto note_tags = std::to_array<std::string_view>(
    {"includes", "inclusionTerm", "excludes1", "excludes2", "codeFirst", "codeAlso", "useAdditionalCode", "notes"});

bool says_conditional(std::string_view text) {
  const std::string padded = " " + replace_all(replace_all(lower(text), ",", " "), "(", " ");
  return std::ranges::any_of(std::array{" if ", " any ", " where ", " when "},
                             [&](const char* word) { return padded.find(word) != std::string::npos; });
}

class TabularReader {
 public:
  explicit TabularReader(CodeSet& codes) : codes_{codes} {}

  void read(pugi::xml_node root) {
    open("ROOT", "ICD-10-CM", Level::root, no_id, {});
    for (const pugi::xml_node chapter : root.children("chapter")) {
      const Id id = open(fmt::format("Chapter_{:0>2}", trim(chapter.child_value("name"))), chapter.child_value("desc"),
                         Level::chapter, 0, chapter);
      for (const pugi::xml_node section : chapter.children("section")) {
        const std::string name{trim(section.attribute("id").value())};
        read_codes(section,
                   open(name.size() == 3 ? fmt::format("{0}-{0}", name) : name, section.child_value("desc"),
                        Level::section, id, section),
                   {}, 0);
      }
      close(id);
    }
    close(0);
    index_names();
    link();
  }

 private:
  Id open(std::string_view name, std::string_view title, Level level, Id parent, pugi::xml_node node) {
    Entry entry{codes_.store(name), codes_.store(trim(title)), parent};
    entry.level = level;
    std::vector<Note> notes;
    for (const pugi::xml_node group : node.children()) {
      const auto* tag = std::ranges::find(note_tags, std::string_view{group.name()});
      if (tag == note_tags.end()) continue;
      bool under_condition = false;
      for (const pugi::xml_node line : group.children("note")) {
        const std::string_view text = trim(line.child_value());
        limits::check_size(text.size(), limits::name_bytes, "a note of the tabular list");
        if (text.ends_with(':')) under_condition = says_conditional(text) || text.ends_with("such as:");
        notes.push_back({static_cast<NoteKind>(tag - note_tags.begin()),
                         codes_.store(text),
                         {},
                         under_condition || says_conditional(text)});
      }
    }
    entry.notes = append(codes_.notes, notes);
    codes_.entries.push_back(entry);
    return static_cast<Id>(codes_.entries.size() - 1);
  }

  void close(Id id) { codes_.entries[id].end = static_cast<Id>(codes_.entries.size()); }

  Slice read_extensions(pugi::xml_node definition) {
    std::vector<Extension> all;
    for (const pugi::xml_node item : definition.children()) {
      const Slice text = codes_.store(trim(item.child_value()));
      if (const char character = *item.attribute("char").value(); character != 0) {
        all.push_back({character, text, {}});
      } else if (!all.empty()) {
        all.back().synonym = text;
      }
    }
    return append(codes_.extensions, all);
  }

  void read_codes(pugi::xml_node node, Id id, Slice extensions, int depth) {
    if (depth > 8) throw InputError{"the tabular list is nested deeper than codes are long"};
    if (const pugi::xml_node own = node.child("sevenChrDef")) extensions = read_extensions(own);
    for (const pugi::xml_node child : node.children("diag")) {
      const std::string_view name = trim(child.child_value("name"));
      if (name.size() < 3 || name.size() > 8 || trim(child.child_value("desc")).empty())
        throw InputError{fmt::format("the tabular list has a code '{}' under {} that lacks its name or title", name,
                                     codes_.name(id))};
      read_codes(child, open(name, child.child_value("desc"), depth == 0 ? Level::category : Level::code, id, child),
                 extensions, depth + 1);
    }
    close(id);
    const std::string_view name = codes_.name(id);
    if (depth == 0 || !codes_.is_leaf(id) || name.size() == 8) return;
    // The one exception that the list gives only in prose: the dead have no later encounter.
    const bool is_fatal = name.starts_with("S06") && name.size() == 7 && (name.back() == '7' || name.back() == '8');
    codes_.entries[id].extensions =
        is_fatal && !extensions.empty() ? Slice{extensions.begin, extensions.begin + 1} : extensions;
  }

  void index_names() {
    codes_.by_name.resize(codes_.entries.size());
    std::iota(codes_.by_name.begin(), codes_.by_name.end(), 0);
    const auto name = [&](Id id) { return codes_.name(id); };
    std::ranges::stable_sort(codes_.by_name, {}, name);
    for (std::size_t i = 1; i < codes_.by_name.size(); ++i) {
      const Id id = codes_.by_name[i];
      if (name(id) == name(codes_.by_name[i - 1]) && codes_.entries[id].level >= Level::category)
        throw InputError{fmt::format("the tabular list has {} twice", name(id))};
    }
  }

  void link() {
    for (Note& note : codes_.notes) {
      if (note.kind >= NoteKind::excludes1 && note.kind != NoteKind::note)
        note.ranges = append(codes_.ranges, find_references(codes_.view(note.text), codes_).ranges);
      limits::check_count(codes_.ranges.size(), limits::file_items, "references to codes");
    }
    for (Id id = 0; id < codes_.entries.size(); ++id) {
      if (codes_.entries[id].level != Level::section || !codes_.is_leaf(id) || codes_.entries[id].notes.empty())
        continue;
      const std::string_view span = codes_.name(id);
      for (const Id section : codes_.children(codes_.entries[id].parent)) {
        const std::string_view first = codes_.name(section).substr(0, 3);
        if (span.size() == 7 && first >= span.substr(0, 3) && first <= span.substr(4))
          codes_.entries[section].umbrella = id;
      }
    }
  }

  CodeSet& codes_;
};

}  // namespace

void load_xml(std::string_view xml, std::string_view what, pugi::xml_document& document) {
  const pugi::xml_parse_result parsed = files::parse_xml(document, xml);
  if (parsed) return;
  const auto line = 1 + std::ranges::count(xml.substr(0, static_cast<std::size_t>(parsed.offset)), '\n');
  throw InputError{fmt::format("line {} of {} is cut short or damaged ({})", line, what, parsed.description())};
}

int read_tabular(std::string_view xml, CodeSet& codes) {
  pugi::xml_document document;
  load_xml(xml, "the tabular list", document);
  const pugi::xml_node root = document.document_element();
  const int year = root.child("version").text().as_int();
  if (year < 2000 || year > 2200) throw InputError{"the tabular list has no year as its version"};
  TabularReader{codes}.read(root);
  if (codes.billable_codes(0).empty()) throw InputError{"the tabular list has no codes"};
  return year;
}

}  // namespace noso::icd
