#include "formats/column_units.h"

#include <fmt/format.h>

#include <cmath>

#include "clinical/strings.h"

namespace noso::formats {
namespace {

using knowledge::Knowledge;

struct Choice {
  std::string unit;
  UnitSystem system = UnitSystem::unknown;
  double value = 0;
};

std::optional<double> median_of(const Layout& layout, std::span<const files::Cells> rows, std::size_t column) {
  constexpr std::size_t fewest = 20;
  std::vector<double> values;
  for (const files::Cells& row : rows) {
    if (const auto value = to_number(with_point(row[column], layout.decimal))) values.push_back(*value);
  }
  if (values.size() < fewest) return std::nullopt;
  std::ranges::sort(values);
  return values[values.size() / 2];
}

// The units in which even a sick cohort could have this median.
std::vector<Choice> choices_for(const Column& column, double median, const Knowledge& knowledge) {
  std::vector<Choice> choices;
  for (const Id id : column.analytes) {
    const knowledge::Analyte& analyte = knowledge.analytes[id];
    const knowledge::Limits range = analyte.range_for({});
    std::vector<std::string> units{analyte.unit, analyte.si_unit};
    units.insert(units.end(), analyte.other_units.begin(), analyte.other_units.end());
    const auto value_in = [&](const std::string& unit) {
      const auto conversion = analyte.conversion_from(unit).value_or(knowledge::Conversion{});
      return (median * conversion.factor) + conversion.offset;
    };
    const auto close = [](double a, double b) { return std::abs(a - b) <= 0.02 * std::abs(a); };
    for (const std::string& unit : units) {
      const double value = value_in(unit);
      const double lowest = range.low > 0.0 ? *range.low / 2 : range.high.value_or(0) / 8;
      const bool fits =
          analyte.plausible.holds(value) && value >= lowest && value <= 4 * range.high.value_or(3 * value);
      if (!fits || std::ranges::any_of(choices, [&](const Choice& known) { return close(known.value, value); }))
        continue;
      const bool differ = !close(value_in(analyte.unit), value_in(analyte.si_unit));
      Choice& choice = choices.emplace_back(Choice{unit, UnitSystem::unknown, value});
      if (differ && unit == analyte.unit) choice.system = UnitSystem::us;
      if (differ && unit == analyte.si_unit) choice.system = UnitSystem::si;
    }
  }
  return choices;
}

}  // namespace

void settle_units(Layout& layout, std::span<const files::Cells> rows, UnitSystem stated, const Knowledge& knowledge) {
  std::vector<std::vector<Choice>> choices(layout.columns.size());
  std::vector<UnitSystem> seen;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const Column& column = layout.columns[i];
    if (column.role != Role::result || !column.unit.empty() || column.unit_column != no_column) continue;
    if (const auto median = median_of(layout, rows, i)) choices[i] = choices_for(column, *median, knowledge);
    if (choices[i].size() == 1 && choices[i][0].system != UnitSystem::unknown) add_once(seen, choices[i][0].system);
  }
  const UnitSystem system = stated == UnitSystem::unknown && seen.size() == 1 ? seen[0] : stated;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (system != UnitSystem::unknown && (choices[i].size() > 1 || stated != UnitSystem::unknown))
      std::erase_if(choices[i],
                    [&](const Choice& one) { return one.system != system && one.system != UnitSystem::unknown; });
    if (choices[i].size() != 1 || choices[i][0].unit.empty()) continue;
    layout.columns[i].unit = choices[i][0].unit;
    layout.columns[i].remark = fmt::format("no unit; its values fit {}", choices[i][0].unit);
  }
}

}  // namespace noso::formats
