#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace noso {

enum class Dimension : std::uint8_t {
  number,
  mass,
  amount,
  equivalents,
  activity,
  volume,
  time,
  pressure,
  length,
  high_power_field,
  low_power_field,
  flow
};

// `scale` times the base units of `of` per `per`: g, mol, Eq, U, L, s, mmHg, m.
struct Unit {
  Dimension of = Dimension::number;
  Dimension per = Dimension::number;
  double scale = 1;
};

// What it takes to cross between mass, amount and equivalents.
struct Substance {
  std::optional<double> molar_mass;  // g/mol
  std::optional<double> charge;
};

// One spelling for the ways in which a unit is typed: "µg / dL" and "mcg/dl" are both "ug/dl".
std::string normalize_unit(std::string_view text);
std::optional<Unit> parse_unit(std::string_view text);
// Multiplies a value in `from` into `to`; none if their dimensions cannot be bridged.
std::optional<double> conversion_factor(const Unit& from, const Unit& to, const Substance& substance = {});

}  // namespace noso
