#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace noso {

// A number of everyday size as text, several times quicker than a general formatter gives it.
class Decimal {
 public:
  // Whole digits are never rounded away. None for what is under 0.0001 but not 0, or ten million and more.
  static std::optional<Decimal> of(double value, int significant_digits);

  [[nodiscard]] std::string_view text() const { return std::string_view{text_.data(), text_.size()}.substr(first_); }

 private:
  void put_before(char c) { text_.at(--first_) = c; }

  std::array<char, 24> text_{};
  std::size_t first_ = text_.size();
};

}  // namespace noso
