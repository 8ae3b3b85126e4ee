#include "words/name_index.h"

#include "clinical/strings.h"

namespace noso {
namespace {

std::string_view name_in(const NamedId& entry) { return entry.name; }

}  // namespace

void NameIndex::seal() { sort_unique(entries); }

std::span<const NamedId> NameIndex::find_all(std::string_view name) const {
  const auto first = std::ranges::lower_bound(entries, name, {}, name_in);
  return {first, std::find_if(first, entries.end(), [&](const NamedId& entry) { return entry.name != name; })};
}

Id NameIndex::find(std::string_view name) const {
  const auto found = find_all(name);
  return found.empty() ? no_id : found.front().id;
}

bool NameIndex::has_prefix(std::string_view prefix) const {
  const auto first = std::ranges::lower_bound(entries, prefix, {}, name_in);
  return first != entries.end() && first->name.starts_with(prefix);
}

std::vector<std::string> NameIndex::names() const {
  std::vector<std::string> all;
  all.reserve(entries.size());
  for (const NamedId& entry : entries) all.push_back(entry.name);
  return all;
}

}  // namespace noso
