#include "clinical/decimal.h"

#include <fmt/format.h>

#include <cmath>
#include <cstdint>

#include "clinical/strings.h"

namespace noso {
namespace {

// All that a double holds exactly.
constexpr std::array powers_of_ten{1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                   1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
constexpr int most_digits = 12;

bool is_everyday(double size) { return size >= 1e-4 && size < 1e7; }

double ten_to(int power) {
  const auto at = static_cast<std::size_t>(power);
  return at < powers_of_ten.size() ? powers_of_ten.at(at) : std::pow(10.0, std::min(power, 300));
}

// The power of ten of the leading digit.
int magnitude_of(double size) {
  if (!is_everyday(size)) return static_cast<int>(std::floor(std::log10(size)));
  // Counted without a branch, since none could be predicted.
  constexpr std::array steps{1e-3, 1e-2, 1e-1, 1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
  int magnitude = -4;
  for (const double step : steps) magnitude += static_cast<int>(size >= step);
  return magnitude;
}

}  // namespace

std::optional<Decimal> Decimal::of(double value, int significant_digits) {
  const double size = std::abs(value);
  if ((size != 0 && !is_everyday(size)) || significant_digits > most_digits) return std::nullopt;
  int places = size == std::trunc(size) ? 0 : std::max(0, significant_digits - 1 - magnitude_of(size));
  auto digits = static_cast<std::uint64_t>(std::round(size * ten_to(places)));
  for (; places >= 4 && digits % 10'000 == 0; places -= 4) digits /= 10'000;
  for (; places > 0 && digits % 10 == 0; --places) digits /= 10;
  Decimal decimal;
  const bool is_negative = value < 0 && digits > 0;
  for (; digits > 0 || places >= 0; digits /= 10) {
    decimal.put_before(static_cast<char>('0' + (digits % 10)));
    if (--places == 0) decimal.put_before('.');
  }
  if (is_negative) decimal.put_before('-');
  return decimal;
}

double round_to_digits(double value, int significant_digits) {
  if (!std::isnormal(value)) return value;
  const int places = significant_digits - 1 - magnitude_of(std::abs(value));
  const double scale = ten_to(std::abs(places));
  return places >= 0 ? std::round(value * scale) / scale : std::round(value / scale) * scale;
}

std::string format_number(double value, int significant_digits) {
  if (const auto decimal = Decimal::of(value, significant_digits)) return std::string{decimal->text()};
  const bool whole_digits_suffice = std::abs(value) >= ten_to(significant_digits - 1);
  return fmt::format("{:.12g}",
                     0.0 + (whole_digits_suffice ? std::round(value) : round_to_digits(value, significant_digits)));
}

}  // namespace noso
