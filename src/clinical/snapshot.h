#pragma once

#include <cstdint>
#include <cstring>
#include <stdexcept>

#include "clinical/members.h"
#include "clinical/pool.h"

// Any described type as this binary's own memory layout, which loads at once and suits no other build.
// A restored Pool refers to the bytes, which must be aligned as `new` aligns them.
namespace noso::snapshot {

template <class T>
void write(std::string& bytes, const T& value) {
  const auto copy = [&](const void* data, std::size_t size) { bytes.append(static_cast<const char*>(data), size); };
  if constexpr (std::is_trivially_copyable_v<T>) {
    copy(&value, sizeof value);
  } else if constexpr (is_pool<T>) {
    write(bytes, static_cast<std::uint32_t>(value.size()));
    while (bytes.size() % alignof(typename T::value_type) != 0) bytes += '\0';
    if (!value.empty()) copy(value.begin(), value.size() * sizeof(typename T::value_type));
  } else if constexpr (is_vector<T> || std::is_same_v<T, std::string>) {
    write(bytes, static_cast<std::uint32_t>(value.size()));
    if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
      if (!value.empty()) copy(value.data(), value.size() * sizeof(typename T::value_type));
    } else {
      for (const auto& item : value) write(bytes, item);
    }
  } else {
    for_each_member(value, [&](std::string_view, const auto& member) { write(bytes, member); });
  }
}

inline const char* take(std::string_view& bytes, std::size_t size) {
  if (size > bytes.size()) throw std::logic_error{"a snapshot is cut short"};
  const char* const taken = std::to_address(bytes.begin());
  bytes.remove_prefix(size);
  return taken;
}

template <class T>
void read(std::string_view& bytes, T& value) {
  if constexpr (std::is_trivially_copyable_v<T>) {
    std::memcpy(&value, take(bytes, sizeof value), sizeof value);
  } else if constexpr (is_pool<T> || is_vector<T> || std::is_same_v<T, std::string>) {
    using Item = typename T::value_type;
    std::uint32_t size = 0;
    read(bytes, size);
    if constexpr (is_pool<T>) {
      take(bytes, -reinterpret_cast<std::uintptr_t>(bytes.data()) % alignof(Item));
      value = T::borrowing({reinterpret_cast<const Item*>(take(bytes, size * sizeof(Item))), size});
    } else if constexpr (std::is_same_v<T, std::string>) {
      value = std::string(take(bytes, size), size);
    } else if constexpr (std::is_trivially_copyable_v<Item>) {
      value = T(size);
      if (size > 0) std::memcpy(value.data(), take(bytes, size * sizeof(Item)), size * sizeof(Item));
    } else {
      value = T(size);
      for (Item& item : value) read(bytes, item);
    }
  } else {
    for_each_member(value, [&](std::string_view, auto& member) { read(bytes, member); });
  }
}

template <class T>
std::string of(const T& value) {
  std::string bytes;
  write(bytes, value);
  return bytes;
}

template <class T>
T restore(std::string_view bytes) {
  T value;
  read(bytes, value);
  return value;
}

}  // namespace noso::snapshot
