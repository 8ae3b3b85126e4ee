#pragma once

#include <memory>
#include <span>
#include <type_traits>
#include <vector>

namespace noso {

// A list of plain data that never changes. One that comes from a snapshot is read where it lies, and costs no time to
// load.
template <class T>
class Pool {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  using value_type = T;

  Pool() = default;
  explicit Pool(std::vector<T> items) : owned_{std::make_shared<std::vector<T>>(std::move(items))}, items_{*owned_} {}
  // The items must outlive the pool and its copies.
  static Pool borrowing(std::span<const T> items) {
    Pool pool;
    pool.items_ = items;
    return pool;
  }

  [[nodiscard]] const T* begin() const { return items_.data(); }
  [[nodiscard]] const T* end() const { return std::to_address(items_.end()); }
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  [[nodiscard]] bool empty() const { return items_.empty(); }
  const T& operator[](std::size_t at) const { return items_[at]; }

 private:
  std::shared_ptr<const std::vector<T>> owned_;
  std::span<const T> items_;
};

template <class T>
inline constexpr bool is_pool = false;
template <class T>
inline constexpr bool is_pool<Pool<T>> = true;

}  // namespace noso
