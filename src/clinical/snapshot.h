#pragma once

#include <cstdint>
#include <cstring>
#include <stdexcept>

#include "clinical/members.h"

// Any described type as this binary's own memory layout, which loads at once and suits no other build.
namespace noso::snapshot {

template <class T>
void write(std::string& bytes, const T& value) {
  const auto copy = [&](const void* data, std::size_t size) { bytes.append(static_cast<const char*>(data), size); };
  if constexpr (std::is_trivially_copyable_v<T>) {
    copy(&value, sizeof value);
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

template <class T>
void read(std::string_view& bytes, T& value) {
  const auto copy = [&](void* data, std::size_t size) {
    if (size > bytes.size()) throw std::logic_error{"a snapshot is cut short"};
    std::memcpy(data, bytes.data(), size);
    bytes.remove_prefix(size);
  };
  if constexpr (std::is_trivially_copyable_v<T>) {
    copy(&value, sizeof value);
  } else if constexpr (is_vector<T> || std::is_same_v<T, std::string>) {
    std::uint32_t size = 0;
    read(bytes, size);
    value.clear();
    value.resize(size);
    if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
      if (size > 0) copy(value.data(), size * sizeof(typename T::value_type));
    } else {
      for (auto& item : value) read(bytes, item);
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
