#pragma once

#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace noso {

template <class T>
inline constexpr bool is_vector = false;
template <class T>
inline constexpr bool is_vector<std::vector<T>> = true;

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

// Written as a JSON object, in this order.
template <class T>
using Keyed = std::vector<std::pair<std::string, T>>;
template <class T>
inline constexpr bool is_keyed = false;
template <class T>
inline constexpr bool is_keyed<Keyed<T>> = true;

// Null if there is no such key.
template <class T>
const T* value_at(const Keyed<T>& items, std::string_view key) {
  for (const auto& [name, item] : items) {
    if (name == key) return &item;
  }
  return nullptr;
}

template <class Record>
using MembersOf = boost::describe::describe_members<std::remove_const_t<Record>,
                                                    boost::describe::mod_public | boost::describe::mod_inherited>;

// Calls visit(name, member) for each described member, in the order described.
template <class Record, class Visit>
void for_each_member(Record& record, const Visit& visit) {
  boost::mp11::mp_for_each<MembersOf<Record>>(
      [&](auto member) { visit(std::string_view{member.name}, record.*member.pointer); });
}

}  // namespace noso
