#pragma once

#include <filesystem>

#include "knowledge/knowledge.h"

namespace noso::knowledge {

inline constexpr int format_version = 1;

// A YAML value with its place, free of the parser so that it can be stored and merged.
struct Node {
  enum class Kind : std::uint8_t { null, scalar, list, map };

  Kind kind = Kind::null;
  std::string key;  // Its own, within a map
  std::string text;
  std::vector<Node> items;
  Id file = 0;
  Id line = 0;

  // A null node where there is no such key.
  [[nodiscard]] const Node& operator[](std::string_view name) const;
  [[nodiscard]] bool given() const { return kind != Kind::null; }
  // The items of a list, or a lone scalar as a list of one.
  [[nodiscard]] std::span<const Node> as_list() const;
};
BOOST_DESCRIBE_STRUCT(Node, (), (kind, key, text, items, file, line))

// The knowledge as written: the sections of all files, joined.
struct Source {
  std::vector<std::string> files;
  Node sections;
  std::vector<Fault> faults;

  [[nodiscard]] std::string place_of(const Node& node) const;
};
BOOST_DESCRIBE_STRUCT(Source, (), (files, sections, faults))

// Lays every YAML file under `folder`, or that one file, over `source`. Places are named from `shown_as`.
// Throws InputError if the folder holds none; faults within files go to `source.faults`.
void add_folder(Source& source, const std::filesystem::path& folder, const std::filesystem::path& shown_as);
void add_text(Source& source, const std::string& yaml, const std::string& shown_as);

// Throws InputError, naming the first, if there are any.
void refuse_faults(std::span<const Fault> faults);

}  // namespace noso::knowledge
