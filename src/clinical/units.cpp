#include "clinical/units.h"

#include <array>
#include <cmath>
#include <utility>

#include "clinical/memo.h"
#include "clinical/strings.h"

namespace noso {
namespace {

using enum Dimension;
using Respelling = std::pair<std::string_view, std::string_view>;

constexpr std::size_t most_units_kept = 1000;

struct Atom {
  std::string_view name;
  Dimension dimension;
  double scale;
};

constexpr auto prefixable = std::to_array<Atom>({{"g", mass, 1},
                                                 {"mol", amount, 1},
                                                 {"osm", amount, 1},
                                                 {"osmol", amount, 1},
                                                 {"eq", equivalents, 1},
                                                 {"u", activity, 1},
                                                 {"iu", activity, 1},
                                                 {"kat", activity, 6e7},
                                                 {"l", volume, 1}});

constexpr auto plain = std::to_array<Atom>({{"", number, 1},
                                            {"%", number, 0.01},
                                            {"percent", number, 0.01},
                                            {"fraction", number, 1},
                                            {"ratio", number, 1},
                                            {"k", number, 1e3},
                                            {"thou", number, 1e3},
                                            {"thous", number, 1e3},
                                            {"thousand", number, 1e3},
                                            {"m", number, 1e6},
                                            {"mil", number, 1e6},
                                            {"mill", number, 1e6},
                                            {"million", number, 1e6},
                                            {"giga", number, 1e9},
                                            {"tera", number, 1e12},
                                            {"mm3", volume, 1e-6},
                                            {"cumm", volume, 1e-6},
                                            {"cmm", volume, 1e-6},
                                            {"um3", volume, 1e-15},
                                            {"cc", volume, 1e-3},
                                            {"s", time, 1},
                                            {"sec", time, 1},
                                            {"secs", time, 1},
                                            {"second", time, 1},
                                            {"seconds", time, 1},
                                            {"min", time, 60},
                                            {"minute", time, 60},
                                            {"minutes", time, 60},
                                            {"h", time, 3600},
                                            {"hr", time, 3600},
                                            {"hrs", time, 3600},
                                            {"hour", time, 3600},
                                            {"hours", time, 3600},
                                            {"d", time, 86400},
                                            {"day", time, 86400},
                                            {"mmhg", pressure, 1},
                                            {"torr", pressure, 1},
                                            {"kpa", pressure, 7.50062},
                                            {"cmh2o", pressure, 0.735559},
                                            {"mmh2o", pressure, 0.0735559},
                                            {"mm", length, 1e-3},
                                            {"cm", length, 1e-2},
                                            {"hpf", high_power_field, 1},
                                            {"lpf", low_power_field, 1}});

constexpr auto prefixes = std::to_array<std::pair<std::string_view, double>>(
    {{"", 1}, {"k", 1e3}, {"d", 1e-1}, {"m", 1e-3}, {"u", 1e-6}, {"n", 1e-9}, {"p", 1e-12}, {"f", 1e-15}});

constexpr auto symbols = std::to_array<Respelling>({{"µ", "u"},
                                                    {"μ", "u"},
                                                    {"×", "x"},
                                                    {"⁰", "0"},
                                                    {"¹", "1"},
                                                    {"²", "2"},
                                                    {"³", "3"},
                                                    {"⁶", "6"},
                                                    {"⁹", "9"},
                                                    {"₂", "2"},
                                                    {"º", ""},
                                                    {"°", ""},
                                                    {"\u00a0", " "},
                                                    {"\u202f", " "},
                                                    {"∕", "/"},
                                                    {"\u2009", " "}});

// In order: a later respelling may rely on an earlier one.
constexpr auto words = std::to_array<Respelling>({{"high-powerfield", "hpf"},
                                                  {"highpowerfield", "hpf"},
                                                  {"micro", "u"},
                                                  {"milli", "m"},
                                                  {"mon", "million"},
                                                  {"nano", "n"},
                                                  {"pico", "p"},
                                                  {"femto", "f"},
                                                  {"deci", "d"},
                                                  {"grams", "g"},
                                                  {"gram", "g"},
                                                  {"gms", "g"},
                                                  {"gm/", "g/"},
                                                  {"liter", "l"},
                                                  {"litre", "l"},
                                                  {"moles", "mol"},
                                                  {"mole", "mol"},
                                                  {"mc", "u"},
                                                  {"intlunit", "iu"},
                                                  {"units", "u"},
                                                  {"unit", "u"},
                                                  {"cells", ""},
                                                  {"cell", ""},
                                                  {"wbcs", ""},
                                                  {"rbcs", ""},
                                                  {"wbc", ""},
                                                  {"rbc", ""},
                                                  {"#", ""},
                                                  {".l-1", "/l"},
                                                  {"kgh2o", "kg"},
                                                  {"g%", "g/dl"},
                                                  {"gm%", "g/dl"},
                                                  {"creatinine", ""},
                                                  {"creat", ""},
                                                  {"titre", "titer"},
                                                  {"degrees", ""},
                                                  {"deg", ""},
                                                  {"1sthour", "h"}});

std::optional<Atom> named_atom(std::string_view text) {
  for (const Atom& atom : plain) {
    if (atom.name == text) return atom;
  }
  for (const Atom& atom : prefixable) {
    if (!text.ends_with(atom.name)) continue;
    const std::string_view prefix = text.substr(0, text.size() - atom.name.size());
    for (const auto& [name, scale] : prefixes) {
      if (name == prefix) return Atom{text, atom.dimension, atom.scale * scale};
    }
  }
  return std::nullopt;
}

// An atom with its multiplier: "x10^9", "24h", "100ml".
std::optional<Atom> scaled_atom(std::string_view text) {
  if (text.starts_with('x') || text.starts_with('*')) text.remove_prefix(1);
  const std::string_view factor = text.substr(0, text.find_first_not_of("0123456789*e"));
  auto atom = named_atom(factor.empty() || !is_digit(factor.front()) ? text : text.substr(factor.size()));
  if (!atom || factor.empty() || !is_digit(factor.front())) return atom;
  // A superscript is often lost in copying, and no unit has a factor of 103, 106, 109 or 1012.
  const bool power = factor.size() > 2 && factor.starts_with("10") && factor[2] != '0';
  const auto figure = to_number(power ? factor.substr(is_digit(factor[2]) ? 2 : 3) : factor);
  // No unit's factor comes near these, and past them a value could overflow.
  if (!figure || *figure < 1e-30 || *figure > (power ? 30 : 1e30)) return std::nullopt;
  atom->scale *= power ? std::pow(10.0, *figure) : *figure;
  return atom;
}

std::optional<double> moles_in_base_unit(Dimension dimension, const Substance& substance) {
  if (dimension == amount) return 1;
  if (dimension == mass && substance.molar_mass) return 1 / *substance.molar_mass;
  if (dimension == equivalents && substance.charge) return 1 / std::abs(*substance.charge);
  return std::nullopt;
}

std::string respell_unit(std::string_view text) {
  text = trim(text);
  // Case matters here alone: G/L is 10^9 cells, and g/L is grams.
  if (text == "G/L" || text == "G/l") return "giga/l";
  if (text == "T/L" || text == "T/l") return "tera/l";
  if (text == "mM") return "mmol/l";
  std::string spelled{text};
  if (std::ranges::any_of(text, [](char c) { return static_cast<unsigned char>(c) > 0x7f; })) {
    for (const auto& [from, to] : symbols) spelled = replace_all(std::move(spelled), from, to);
  }
  spelled = replace_all(" " + lower(spelled), " per ", "/");
  std::string unit;
  bool in_braces = false;
  for (const char c : spelled) {
    if (c == '{' || c == '}') in_braces = c == '{';
    if (!in_braces && std::string_view{" \t}[]()^_"}.find(c) == std::string_view::npos) unit += c;
  }
  for (const auto& [from, to] : words) {
    if (unit.size() >= from.size()) unit = replace_all(std::move(unit), from, to);
  }
  if (unit.ends_with('.')) unit.pop_back();
  return unit;
}

std::optional<Unit> unit_written(std::string_view text) {
  std::string unit = replace_all(normalize_unit(text), "feu", "");
  // Two D-dimer units weigh what one fibrinogen-equivalent unit's fragments do, so FEU figures are twice as large.
  const bool dimer_units = unit.find("ddu") != std::string::npos;
  if (dimer_units) unit = replace_all(unit, "ddu", "");
  if (unit == "ml/min" || unit == "ml/min/" || unit.starts_with("ml/min/1.73") || unit.starts_with("ml/min/1,73")) {
    return Unit{flow, number, 1};
  }
  const auto parts = split(unit, '/');
  if (parts.size() > 2) return std::nullopt;
  const auto above = scaled_atom(parts[0]);
  const auto below = scaled_atom(parts.size() == 2 ? parts[1] : "");
  if (!above || !below || (parts.size() == 2 && below->dimension == number && !parts[1].empty())) return std::nullopt;
  const double scale = above->scale / below->scale * (dimer_units ? 2 : 1);
  if (above->dimension == volume && below->dimension == volume) return Unit{number, number, scale};
  // A kilogram of body water is a litre, to the precision of an osmometer.
  if (above->dimension == amount && below->name == "kg") return Unit{amount, volume, above->scale};
  return Unit{above->dimension, below->dimension, scale};
}

}  // namespace

std::string normalize_unit(std::string_view text) {
  static thread_local Memo<std::string> memo{most_units_kept};
  return memo.of(text, respell_unit);
}

std::optional<Unit> parse_unit(std::string_view text) {
  static thread_local Memo<std::optional<Unit>> memo{most_units_kept};
  return memo.of(text, unit_written);
}

std::optional<double> conversion_factor(const Unit& from, const Unit& to, const Substance& substance) {
  if (from.per != to.per) return std::nullopt;
  if (from.of == to.of) return from.scale / to.scale;
  const auto moles_from = moles_in_base_unit(from.of, substance);
  const auto moles_to = moles_in_base_unit(to.of, substance);
  if (!moles_from || !moles_to) return std::nullopt;
  return from.scale * *moles_from / (to.scale * *moles_to);
}

}  // namespace noso
