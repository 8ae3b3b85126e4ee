#include "words/name_index.h"

#include "clinical/strings.h"

namespace noso {
namespace {

std::string_view name_in(const NamedId& entry) { return entry.name; }

std::uint64_t head_of(std::string_view name) {
  std::uint64_t head = 0;
  unsigned shift = 64;
  for (const char c : name.substr(0, sizeof head)) head |= std::uint64_t{static_cast<unsigned char>(c)} << (shift -= 8);
  return head;
}

// The entries from the first that is not before `name`.
std::span<const NamedId> entries_from(std::string_view name, const NameIndex& index) {
  const std::span heads{index.heads};
  const std::uint64_t head = head_of(name);
  // Halving without a branch, since none could be predicted.
  std::size_t first = 0;
  for (std::size_t left = heads.size(); left > 1; left -= left / 2)
    first += heads[first + (left / 2)] < head ? left / 2 : 0;
  if (first < heads.size() && heads[first] < head) ++first;
  const auto rest = std::span{index.entries}.subspan(first, heads.size() - first);
  if (name.size() < sizeof head) return rest;
  std::size_t tied = 0;
  while (tied < rest.size() && heads[first + tied] == head) tied = (2 * tied) + 1;
  return {std::ranges::lower_bound(rest.first(std::min(tied, rest.size())), name, {}, name_in), rest.end()};
}

}  // namespace

void NameIndex::seal() {
  sort_unique(entries);
  heads.clear();
  for (const NamedId& entry : entries) heads.push_back(head_of(entry.name));
}

std::span<const NamedId> NameIndex::find_all(std::string_view name) const {
  const auto rest = entries_from(name, *this);
  return {rest.begin(), std::ranges::find_if(rest, [&](const NamedId& entry) { return entry.name != name; })};
}

Id NameIndex::find(std::string_view name) const {
  const auto found = find_all(name);
  return found.empty() ? no_id : found.front().id;
}

bool NameIndex::has_prefix(std::string_view prefix) const {
  const auto rest = entries_from(prefix, *this);
  return !rest.empty() && rest.front().name.starts_with(prefix);
}

std::vector<std::string> NameIndex::names() const {
  std::vector<std::string> all;
  all.reserve(entries.size());
  for (const NamedId& entry : entries) all.push_back(entry.name);
  return all;
}

}  // namespace noso
