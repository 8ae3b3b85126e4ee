#include "knowledge/source.h"

#include <fmt/format.h>

#include <map>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "knowledge/yaml_reader.h"

namespace noso::knowledge {
namespace {

namespace fs = std::filesystem;

class Layer {
 public:
  explicit Layer(Source& source) : source_{&source}, first_file_{next_id(source.files)} {
    source.sections.kind = Node::Kind::map;
    for (const Node& section : source.sections.items) {
      for (std::size_t i = 0; i < section.items.size(); ++i) positions_[{section.key, section.items[i].key}] = i;
    }
  }

  void add_file(const fs::path& path, std::string shown_as) {
    add(limits::read_file(path, limits::yaml_bytes), std::move(shown_as));
  }

  void add(const std::string& yaml, std::string shown_as) {
    source_->files.push_back(std::move(shown_as));
    for (Node& document : read_yaml(yaml, *source_)) add_document(std::move(document));
  }

 private:
  void fault(const Node& at, std::string message) {
    source_->faults.push_back({source_->place_of(at), std::move(message)});
  }

  void add_document(Node document) {
    if (!document.given()) return;
    const std::string version = document["format"].text;
    if (version != std::to_string(format_version)) {
      fault(document, version.empty() ? fmt::format("the file must start with 'format: {}'", format_version)
                                      : fmt::format("format {} is not known to this noso, which reads format {}",
                                                    version, format_version));
      return;
    }
    const Node category = document["category"];
    // It is copied into every disease.
    if (!category.items.empty() || category.text.size() > 100) {
      fault(category, "'category' must be one name");
      return;
    }
    for (Node& section : document.items) {
      if (section.key == "format" || section.key == "category" || !section.given()) continue;
      if (section.kind != Node::Kind::map) {
        fault(section, fmt::format("'{}' must be a map of named entries", section.key));
        continue;
      }
      for (Node& entry : section.items) {
        if (section.key == "diseases" && category.given() && !entry["category"].given())
          entry.items.push_back(category);
        add_entry(section, std::move(entry));
      }
    }
  }

  void add_entry(const Node& section, Node entry) {
    auto& sections = source_->sections.items;
    if (!source_->sections[section.key].given()) {
      sections.push_back({Node::Kind::map, section.key, "", {}, section.file, section.line});
    }
    auto& entries = std::ranges::find(sections, section.key, &Node::key)->items;
    const auto [position, is_new] = positions_.try_emplace({section.key, entry.key}, entries.size());
    if (is_new) {
      entries.push_back(std::move(entry));
      return;
    }
    Node& existing = entries[position->second];
    if (existing.file >= first_file_) {
      fault(entry, fmt::format("'{}' is already defined at {}", entry.key, source_->place_of(existing)));
    } else if (section.key == "populations" || section.key == "risk_models") {
      existing = std::move(entry);
    } else {
      overlay(existing, std::move(entry));
    }
  }

  static void append(Node& list, const Node& more) {
    std::vector<Node> items{list.as_list().begin(), list.as_list().end()};
    items.insert(items.end(), more.as_list().begin(), more.as_list().end());
    list.kind = Node::Kind::list;
    list.items = std::move(items);
  }

  static void overlay(Node& existing, Node entry) {
    existing.file = entry.file;
    existing.line = entry.line;
    if (existing.kind == Node::Kind::list) {
      append(existing, entry);
    } else if (existing.kind != Node::Kind::map || entry.kind != Node::Kind::map) {
      existing = std::move(entry);
    } else {
      for (Node& field : entry.items) overlay_field(existing, std::move(field));
    }
  }

  static void overlay_field(Node& entry, Node field) {
    const auto old = std::ranges::find(entry.items, field.key, &Node::key);
    if (old == entry.items.end()) {
      entry.items.push_back(std::move(field));
    } else if (field.key == "aliases" || field.key == "wordings" || field.key == "denials" || field.key == "synonyms") {
      append(*old, field);
    } else if (field.key == "findings") {
      for (Node& band : old->items) std::erase_if(band.items, [&](const Node& listed) { return lists(field, listed); });
      for (Node& band : field.items) {
        const auto same = std::ranges::find(old->items, band.key, &Node::key);
        same == old->items.end() ? old->items.push_back(std::move(band)) : append(*same, band);
      }
    } else if (field.key == "loinc" || field.key == "conversions" || field.key == "risk_factors" ||
               field.key == "script") {
      overlay(*old, std::move(field));
    } else {
      *old = std::move(field);
    }
  }

  static bool lists(const Node& bands, const Node& finding) {
    return std::ranges::any_of(bands.items, [&](const Node& band) {
      return std::ranges::any_of(band.as_list(), [&](const Node& item) { return item.text == finding.text; });
    });
  }

  Source* source_;
  Id first_file_;
  std::map<std::pair<std::string, std::string>, std::size_t> positions_;
};

}  // namespace

const Node& Node::operator[](std::string_view name) const {
  static const Node missing;
  const auto found = std::ranges::find(items, name, &Node::key);
  return found == items.end() ? missing : *found;
}

std::span<const Node> Node::as_list() const { return kind == Kind::scalar ? std::span{this, 1} : std::span{items}; }

std::string Source::place_of(const Node& node) const { return fmt::format("{}:{}", files.at(node.file), node.line); }

void add_folder(Source& source, const fs::path& folder, const fs::path& shown_as) {
  std::error_code error;
  if (fs::is_regular_file(folder, error)) {
    Layer{source}.add_file(folder, shown_as.string());
    return;
  }
  std::vector<fs::path> paths;
  for (const auto& entry : fs::recursive_directory_iterator{folder, error}) {
    const std::string extension = lower(entry.path().extension().string());
    const bool hidden = entry.path().filename().string().starts_with('.');
    if (!hidden && (extension == ".yaml" || extension == ".yml")) paths.push_back(entry.path());
  }
  if (error) throw InputError{fmt::format("{}: {}", folder.string(), error.message())};
  if (paths.empty()) throw InputError{fmt::format("{}: holds no .yaml file", folder.string())};
  std::ranges::sort(paths);
  Layer layer{source};
  for (const fs::path& path : paths) layer.add_file(path, (shown_as / path.lexically_relative(folder)).string());
}

void add_text(Source& source, const std::string& yaml, const std::string& shown_as) {
  Layer{source}.add(yaml, shown_as);
}

void refuse_faults(std::span<const Fault> faults) {
  if (faults.empty()) return;
  const std::string more =
      faults.size() > 1 ? fmt::format(" (and {} more, which 'noso kb check' lists)", faults.size() - 1) : "";
  throw InputError{fmt::format("{}: {}{}", faults.front().place, faults.front().message, more)};
}

}  // namespace noso::knowledge
