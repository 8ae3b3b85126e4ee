#pragma once

#include <algorithm>
#include <boost/describe/class.hpp>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace noso {

using Id = std::uint32_t;
inline constexpr Id no_id = std::numeric_limits<Id>::max();

struct NamedId {
  std::string name;
  Id id = no_id;
  auto operator<=>(const NamedId&) const = default;
};
BOOST_DESCRIBE_STRUCT(NamedId, (), (name, id))

// A sorted table, so that it loads from a snapshot with no hashing. Call `seal` after the last `add`.
struct NameIndex {
  std::vector<NamedId> entries;
  std::vector<std::uint64_t> heads;  // The first bytes of each name, which settle most comparisons

  void add(std::string name, Id id) { entries.push_back({std::move(name), id}); }
  void seal();
  [[nodiscard]] std::span<const NamedId> find_all(std::string_view name) const;
  [[nodiscard]] Id find(std::string_view name) const;
  [[nodiscard]] bool has_prefix(std::string_view prefix) const;
  [[nodiscard]] std::vector<std::string> names() const;
};
BOOST_DESCRIBE_STRUCT(NameIndex, (), (entries, heads))

}  // namespace noso
