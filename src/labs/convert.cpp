#include "labs/convert.h"

#include <fmt/format.h>

#include <cmath>

#include "clinical/strings.h"
#include "clinical/timestamp.h"
#include "labs/identify.h"
#include "labs/interpret.h"
#include "labs/written_value.h"

namespace noso::labs {
namespace {

using knowledge::Analyte;
using knowledge::Conversion;
using knowledge::Knowledge;
using knowledge::Limits;

// One way to understand an entry.
struct Reading {
  Id analyte = no_id;
  Conversion conversion;
  double number = 0;

  [[nodiscard]] double of(double written) const { return (written * conversion.factor) + conversion.offset; }
  [[nodiscard]] double value() const { return round_to_digits(of(number), 9); }
};

bool about_equal(double a, double b) { return std::abs(a - b) <= 0.02 * std::max(std::abs(a), std::abs(b)); }

// In the last quarter, on a log scale, of the way from the range to what is still possible.
bool is_far_fetched(double value, const Limits& range, const Limits& plausible) {
  const auto threshold = [](double limit, double extreme) { return std::pow(limit, 0.25) * std::pow(extreme, 0.75); };
  if (range.high && plausible.high && *range.high > 0 && value > threshold(*range.high, *plausible.high)) return true;
  if (!range.low || *range.low <= 0) return false;
  return value < threshold(*range.low, std::max(plausible.low.value_or(0), *range.low / 300));
}

class Converter {
 public:
  Converter(const LabEntry& entry, const PatientProfile& patient, const Conventions& conventions,
            const Knowledge& knowledge)
      : entry_{entry}, patient_{patient}, conventions_{conventions}, knowledge_{knowledge} {}

  std::variant<Converted, UnreadLab> run() {
    if (!entry_.refusal.empty()) return unread(entry_.refusal);
    identity_ = identify(entry_, knowledge_);
    if (identity_.analytes.empty()) return unread(identity_.failure + spelling_hint(entry_, identity_, knowledge_));
    for (const std::string_view remark : {std::string_view{entry_.remark}, std::string_view{identity_.remark}}) {
      if (!remark.empty()) notes_.emplace_back(remark);
    }
    if (trim(entry_.value).empty()) return unread("no value");
    const auto parsed = parse_value(entry_.value, knowledge_.language);
    if (!parsed) return unread(fmt::format("'{}' is not a result", entry_.value));
    written_ = *parsed;
    if (entry_.value_is_number) written_.other_reading.reset();
    if (written_.positive) return in_words(*written_.positive);
    unit_ = trim(entry_.unit).empty() ? written_.unit : trim(entry_.unit);
    if (!written_.unit.empty() && normalize_unit(written_.unit) != normalize_unit(unit_)) {
      return unread(fmt::format("the value has '{}' after it, but the unit is '{}'", written_.unit, unit_));
    }
    if (written_.is_titer) unit_ = "titer";
    return from_number();
  }

  std::optional<std::pair<Id, Conversion>> plain() {
    identity_ = identify(entry_, knowledge_);
    unit_ = entry_.unit;
    const std::vector<Reading> readings = readings_of(1);
    if (readings.size() != 1 ||
        std::ranges::count(analyte_of(readings[0]).unclear_aliases, identity_.name_key, &NamedId::name) > 0)
      return std::nullopt;
    return std::pair{readings[0].analyte, readings[0].conversion};
  }

 private:
  [[nodiscard]] const Analyte& analyte_of(const Reading& reading) const { return knowledge_.analytes[reading.analyte]; }

  [[nodiscard]] UnreadLab unread(std::string reason, const std::vector<Reading>& possible = {}) const {
    const bool critical = std::ranges::any_of(possible, [&](const Reading& reading) {
      const Analyte& analyte = analyte_of(reading);
      return reading.value() >= 0 && !analyte.plausible.above(reading.value()) &&
             is_critical(reading.value(), analyte.range_for(patient_), analyte);
    });
    return {entry_.test_name, entry_.value, entry_.unit, entry_.field, std::move(reason), critical};
  }

  [[nodiscard]] Result start(Id analyte) const {
    Result result;
    result.analyte = analyte;
    if (!entry_.collected_at.empty()) result.hours = parse_timestamp(entry_.collected_at);
    result.earlier = entry_.earlier;
    result.shown.name_as_given = entry_.test_name;
    result.shown.value_as_given = entry_.value;
    result.shown.unit_as_given = entry_.unit;
    if (!entry_.collected_at.empty()) result.shown.collected_at = entry_.collected_at;
    if (!entry_.loinc_code.empty() && knowledge_.loinc_codes.find(entry_.loinc_code) == analyte)
      result.shown.loinc_code = entry_.loinc_code;
    return result;
  }

  [[nodiscard]] std::variant<Converted, UnreadLab> in_words(bool positive) const {
    for (const Id id : identity_.analytes) {
      if (!knowledge_.analytes[id].qualitative) continue;
      Result result = start(id);
      result.shown.flag = positive ? Flag::high : Flag::normal;
      if (!notes_.empty()) result.shown.note = join(notes_, "; ");
      interpret(result, knowledge_.analytes[id]);
      return Converted{result};
    }
    return unread(fmt::format("'{}' is not a number", entry_.value));
  }

  void add_reading(std::vector<Reading>& readings, Id id, const std::string& unit, double number) const {
    const Analyte& analyte = knowledge_.analytes[id];
    auto conversion = analyte.conversion_from(unit);
    if (!conversion) return;
    const auto scaled =
        std::ranges::find(analyte.scaled_aliases, identity_.name_key, &knowledge::ScaledAlias::name_key);
    if (scaled != analyte.scaled_aliases.end() && parse_unit(unit).value_or(Unit{}).of == Dimension::mass) {
      conversion->factor *= scaled->mass_factor;
    }
    const Reading reading{id, *conversion, number};
    const auto same = [&](const Reading& other) {
      return other.analyte == id && about_equal(other.value(), reading.value());
    };
    if (std::ranges::none_of(readings, same)) readings.push_back(reading);
  }

  [[nodiscard]] std::vector<Reading> in_usual_units(double number) const {
    std::vector<Reading> readings;
    for (const Id id : identity_.analytes) {
      const Analyte& analyte = knowledge_.analytes[id];
      add_reading(readings, id, analyte.unit, number);
      add_reading(readings, id, analyte.si_unit, number);
      for (const std::string& unit : analyte.other_units) add_reading(readings, id, unit, number);
    }
    return readings;
  }

  [[nodiscard]] std::vector<Reading> readings_of(double number) const {
    if (unit_.empty()) return in_usual_units(number);
    std::vector<Reading> readings;
    for (const Id id : identity_.analytes) add_reading(readings, id, unit_, number);
    return readings;
  }

  [[nodiscard]] std::vector<Reading> plausible(std::vector<Reading> readings) const {
    std::erase_if(readings, [&](const Reading& reading) {
      const Limits& possible = analyte_of(reading).plausible;
      return !possible.holds(reading.value()) || (written_.up_to && possible.above(reading.of(*written_.up_to)));
    });
    return readings;
  }

  [[nodiscard]] bool prefers_other_separator(double number, double other) const {
    // Cells in a microlitre are whole numbers, so "6.400" of them is 6,400.
    const Unit unit = parse_unit(unit_).value_or(Unit{});
    const bool whole_cells =
        unit.of == Dimension::number && unit.per == Dimension::volume && about_equal(unit.scale, 1e6);
    return whole_cells ? other > number : conventions_.decimal_commas && other < number;
  }

  [[nodiscard]] bool is_beyond_doubt(const Reading& reading) const {
    const Analyte& analyte = analyte_of(reading);
    return !unit_.empty() && !written_.other_reading && !written_.up_to && analyte.unclear_aliases.empty() &&
           analyte.plausible.holds(reading.value());
  }

  std::variant<Converted, UnreadLab> from_number() {
    const double number = written_.number.value_or(0);
    const std::vector<Reading> all = readings_of(number);
    const Analyte& first = knowledge_.analytes[identity_.analytes.front()];
    if (all.empty()) {
      return unread(fmt::format("the unit '{}' cannot be converted to {}", unit_,
                                first.unit.empty() ? "a pure number" : first.unit),
                    in_usual_units(number));
    }
    if (all.size() == 1 && is_beyond_doubt(all.front())) return finish(all.front());
    std::vector<Reading> readings = plausible(all);
    if (const auto other = written_.other_reading) {
      std::vector<Reading> others = plausible(readings_of(*other));
      if (!others.empty() && (readings.empty() || prefers_other_separator(number, *other))) {
        readings = std::move(others);
        notes_.push_back(fmt::format("{} read as {}", entry_.value, format_number(*other, 9)));
      }
    }
    if (readings.empty()) {
      return unread(fmt::format("not possible in a living patient, whose {} lies between {} and {} {}",
                                lower(first.name), format_number(first.plausible.low.value_or(0)),
                                format_number(first.plausible.high.value_or(HUGE_VAL)), first.unit),
                    number == 0 ? all : readings);
    }
    const std::vector<Reading> possible = readings;
    // A bare "WBC 0" is far more often of urine, or a blank that was typed as 0.
    if (number == 0 && unit_.empty()) {
      if (UnreadLab zero = unread("0 with no unit", possible); zero.may_be_critical) return zero;
    }
    if (unit_.empty() && readings.size() > 1) narrow(readings);
    if (readings.size() == 1) add_likelier_analyte(readings);
    if (readings.size() == 1) return finish(readings.front());
    std::vector<std::string> ways;
    for (const Reading& reading : readings)
      add_once(ways, reading.analyte == readings.front().analyte && reading.analyte == readings.back().analyte
                         ? reading.conversion.unit
                         : analyte_of(reading).key);
    return unread(fmt::format("{}could be {}", unit_.empty() ? "no unit, and it " : "", join(ways, " or ")), possible);
  }

  // "Ca2+ 1.15 mmol/L" is a normal ionized calcium far more often than it is a deadly total one.
  void add_likelier_analyte(std::vector<Reading>& readings) const {
    const auto distance = [&](const Reading& reading) {
      return std::abs(
          z_score(reading.value(), analyte_of(reading).range_for(patient_), analyte_of(reading).skewed).value_or(0));
    };
    const Reading chosen = readings.front();
    for (const NamedId& alias : analyte_of(chosen).unclear_aliases) {
      std::vector<Reading> other;
      if (alias.name == identity_.name_key) add_reading(other, alias.id, chosen.conversion.unit, chosen.number);
      if (!other.empty() && distance(other.front()) < distance(chosen)) readings.push_back(other.front());
    }
  }

  [[nodiscard]] UnitSystem system_of(const Reading& reading) const {
    const Analyte& analyte = analyte_of(reading);
    const double si_factor = analyte.conversion_from(analyte.si_unit).value_or(Conversion{}).factor;
    if (about_equal(si_factor, 1)) return UnitSystem::unknown;
    const double factor = analyte.conversion_from(reading.conversion.unit).value_or(Conversion{}).factor;
    if (about_equal(factor, si_factor)) return UnitSystem::si;
    return about_equal(factor, 1) ? UnitSystem::us : UnitSystem::unknown;
  }

  [[nodiscard]] bool fits_own_range(const Reading& reading) const {
    const Limits own = own_range(reading);
    const Limits usual = analyte_of(reading).range_for(patient_);
    const auto close = [](auto a, auto b) { return a && b && *a < *b * 2 && *b < *a * 2; };
    return close(own.high, usual.high) || (!own.high && close(own.low, usual.low));
  }

  void narrow(std::vector<Reading>& readings) const {
    const auto keep_if_any = [&](const auto& wanted) {
      if (std::ranges::any_of(readings, wanted)) std::erase_if(readings, std::not_fn(wanted));
    };
    keep_if_any([&](const Reading& reading) { return fits_own_range(reading); });
    keep_if_any([&](const Reading& reading) {
      const Analyte& analyte = analyte_of(reading);
      const auto stated =
          analyte.conversion_from(conventions_.stated == UnitSystem::si ? analyte.si_unit : analyte.unit);
      const auto own = analyte.conversion_from(reading.conversion.unit);
      return conventions_.stated != UnitSystem::unknown && stated && own && about_equal(stated->factor, own->factor);
    });
    keep_if_any([&](const Reading& reading) {
      const UnitSystem system = system_of(reading);
      return conventions_.seen == UnitSystem::unknown || system == UnitSystem::unknown || system == conventions_.seen;
    });
    keep_if_any([&](const Reading& reading) {
      return !is_far_fetched(reading.value(), analyte_of(reading).range_for(patient_), analyte_of(reading).plausible);
    });
  }

  [[nodiscard]] Limits own_range(const Reading& reading) const {
    std::vector<Reading> scale;
    if (entry_.reference_unit.empty())
      scale.push_back(reading);
    else
      add_reading(scale, reading.analyte, entry_.reference_unit, 1);
    if (scale.empty()) return {};
    const auto limit = [&](const std::string& text) -> std::optional<double> {
      const auto parsed = text.empty() ? std::nullopt : parse_value(text, knowledge_.language);
      if (!parsed || !parsed->number) return std::nullopt;
      const bool other = parsed->other_reading && reading.number != written_.number;
      return scale.front().of(other ? *parsed->other_reading : *parsed->number);
    };
    return {limit(entry_.reference_low), limit(entry_.reference_high)};
  }

  void choose_range(const Reading& reading, Result& result) {
    const Analyte& analyte = analyte_of(reading);
    result.range = analyte.range_for(patient_);
    result.shown.reference_source = RangeSource::knowledge;
    if (entry_.reference_low.empty() && entry_.reference_high.empty()) return;
    Limits own = own_range(reading);
    if (own.low == 0.0 && own.high > 0.0) own.low.reset();
    const bool ordered = !own.low || !own.high || *own.low <= *own.high;
    const bool possible = analyte.plausible.holds(own.high.value_or(own.low.value_or(0)));
    if ((!own.low && !own.high) || !ordered || !possible) {
      notes_.emplace_back("its reference range makes no sense in this unit, so the built-in one was used");
      return;
    }
    result.range = own;
    result.shown.reference_source = RangeSource::report;
  }

  Converted finish(const Reading& reading) {
    const Analyte& analyte = analyte_of(reading);
    Result result = start(reading.analyte);
    result.shown.value = reading.value();
    if (written_.up_to) {
      result.shown.value = reading.of((reading.number + *written_.up_to) / 2);
      notes_.emplace_back("the middle of the span given");
    }
    if (!written_.comparator.empty()) result.shown.comparator = written_.comparator;
    if (unit_.empty() && !reading.conversion.unit.empty() && analyte.specimen != knowledge::Specimen::vital) {
      notes_.push_back("no unit; read as " + reading.conversion.unit);
    }
    choose_range(reading, result);
    if (!notes_.empty()) result.shown.note = join(notes_, "; ");
    interpret(result, analyte);
    return {std::move(result),
            analyte.specimen == knowledge::Specimen::blood ? system_of(reading) : UnitSystem::unknown,
            written_.has_decimal_comma};
  }

  const LabEntry& entry_;
  const PatientProfile& patient_;
  const Conventions& conventions_;
  const Knowledge& knowledge_;
  Identity identity_;
  WrittenValue written_;
  std::string unit_;
  std::vector<std::string> notes_;
};

}  // namespace

std::variant<Converted, UnreadLab> convert(const LabEntry& entry, const PatientProfile& patient,
                                           const Conventions& conventions, const Knowledge& knowledge) {
  return Converter{entry, patient, conventions, knowledge}.run();
}

std::optional<std::pair<Id, Conversion>> plain_conversion(const std::string& name, const std::string& loinc_code,
                                                          const std::string& unit, const Knowledge& knowledge) {
  return Converter{{.test_name = name, .unit = unit, .loinc_code = loinc_code}, {}, {}, knowledge}.plain();
}

}  // namespace noso::labs
