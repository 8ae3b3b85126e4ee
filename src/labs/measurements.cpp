#include "labs/measurements.h"

#include <fmt/format.h>

#include <cmath>

#include "clinical/strings.h"
#include "labs/convert.h"
#include "labs/interpret.h"

namespace noso::labs {
namespace {

using knowledge::Instruction;
using knowledge::Interval;
using knowledge::Operation;

constexpr std::size_t usually_derived = 16;
constexpr double hours_in_a_day = 24;
constexpr double hours_in_a_year = 8766;

Interval known(std::optional<double> value) { return value ? Interval::exactly(*value) : Interval{0, HUGE_VAL}; }

auto abnormality(const Result& result) {
  return std::tuple{result.shown.is_critical, result.shown.flag != Flag::normal,
                    std::abs(result.shown.z_score.value_or(0)), result.shown.value};
}

Interval flagged(const Result& result, Flag flag) {
  const bool open = result.shown.comparator && result.shown.flag == Flag::normal &&
                    (!result.range.holds(result.value.low) || !result.range.holds(result.value.high));
  return Interval::truth(open ? std::nullopt : std::optional{result.shown.flag == flag});
}

}  // namespace

Measurements::Measurements(std::span<const LabEntry> entries, const PatientProfile& patient, UnitSystem units,
                           const knowledge::Knowledge& knowledge)
    : knowledge_{&knowledge}, patient_{&patient}, current_(knowledge.analytes.size(), no_id) {
  read(entries, units);
  mark_latest();
  std::vector<Id> derivable;
  for (Id analyte = 0; analyte < current_.size(); ++analyte) {
    if (!knowledge.analytes[analyte].formula.program.empty()) derivable.push_back(analyte);
  }
  // Twice, since a formula may rest on one that stands later in the knowledge.
  for (int round = 0; round < 2; ++round) {
    for (const Id analyte : derivable) derive(analyte);
  }
}

void Measurements::read(std::span<const LabEntry> entries, UnitSystem units) {
  Conventions conventions{units};
  std::vector<std::variant<Converted, UnreadLab>> outcomes;
  outcomes.reserve(entries.size());
  results_.reserve(entries.size() + usually_derived);
  std::vector<UnitSystem> systems;
  for (const LabEntry& entry : entries) {
    outcomes.push_back(convert(entry, *patient_, Conventions{units}, *knowledge_));
    const auto* converted = std::get_if<Converted>(&outcomes.back());
    if (converted == nullptr) continue;
    conventions.decimal_commas |= converted->has_decimal_comma;
    if (converted->system != UnitSystem::unknown) add_once(systems, converted->system);
  }
  if (systems.size() == 1) conventions.seen = systems.front();
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const LabEntry& entry = entries[i];
    if (conventions.decimal_commas || (entry.unit.empty() && conventions.seen != UnitSystem::unknown)) {
      outcomes[i] = convert(entry, *patient_, conventions, *knowledge_);
    }
    if (auto* converted = std::get_if<Converted>(&outcomes[i])) {
      if (!entry.collected_at.empty() && !converted->result.hours) {
        add_once(warnings_, fmt::format("'{}' is not a date that reads one way, so its results count as undated; "
                                        "write it as 2024-05-01",
                                        entry.collected_at));
      }
      converted->result.entry = i;
      converted->result.follow_up = entry.follow_up;
      results_.push_back(std::move(converted->result));
      continue;
    }
    unread_.push_back(std::get<UnreadLab>(std::move(outcomes[i])));
    if (unread_.back().may_be_critical) {
      warnings_.push_back(fmt::format("{}: {} {} was not read and MAY BE CRITICAL: {}", entry.field, entry.test_name,
                                      entry.value, unread_.back().reason));
    }
  }
}

void Measurements::mark_latest() {
  double newest = -HUGE_VAL;
  for (const Result& result : results_) newest = std::max(newest, result.hours.value_or(newest));
  // An undated result is as late as any.
  const auto lateness = [&](const Result& result) {
    return std::tuple{!result.earlier, result.hours.value_or(newest), result.follow_up};
  };
  for (Id id = 0; id < results_.size(); ++id) {
    Id& best = current_[results_[id].analyte];
    if (best == no_id || std::pair{lateness(results_[id]), abnormality(results_[id])} >
                             std::pair{lateness(results_[best]), abnormality(results_[best])}) {
      best = id;
    }
  }
  for (Result& result : results_) {
    const Result& best = results_[current_[result.analyte]];
    result.shown.latest = lateness(result) == lateness(best);
    result.stale = result.earlier || newest - result.hours.value_or(newest) > hours_in_a_year;
    const bool vital = knowledge_->analytes[result.analyte].specimen == knowledge::Specimen::vital;
    if (result.shown.latest && result.shown.flag != best.shown.flag && !vital) {
      warnings_.push_back(
          fmt::format("{} is given as both {} and {}, with no time to tell them apart; the more abnormal was used",
                      best.shown.name, best.shown.value_as_given, result.shown.value_as_given));
    }
  }
}

void Measurements::derive(Id analyte_id) {
  const knowledge::Analyte& analyte = knowledge_->analytes[analyte_id];
  if (current_[analyte_id] != no_id) return;
  const Interval value = analyte.formula.evaluate([&](const Instruction& question) { return answer(question); });
  if (!value.is_exact() || !std::isfinite(value.low) || !analyte.plausible.holds(value.low)) return;
  Result result;
  for (const Id input_id : analyte.formula.analytes()) {
    const Result* input = current(input_id);
    if (input == nullptr) continue;
    if (result.hours && input->hours && std::abs(*result.hours - *input->hours) > hours_in_a_day) return;
    result.stale |= input->stale;
    if (!input->hours) continue;
    result.hours = input->hours;
    result.shown.collected_at = input->shown.collected_at;
  }
  result.analyte = analyte_id;
  result.range = analyte.range_for(*patient_);
  result.shown.value = round_to_digits(value.low, 4);
  result.shown.derived = true;
  result.shown.reference_source = RangeSource::knowledge;
  interpret(result, analyte);
  current_[analyte_id] = knowledge::next_id(results_);
  results_.push_back(std::move(result));
}

const Result* Measurements::current(Id analyte) const {
  return current_[analyte] == no_id ? nullptr : &results_[current_[analyte]];
}

Interval Measurements::change(const Result& latest, const Instruction& question) const {
  // A date with no time of day may be up to a day later than it reads.
  const double window = question.number + (question.number >= hours_in_a_day ? hours_in_a_day / 2 : 0);
  double lowest = HUGE_VAL;
  double highest = -HUGE_VAL;
  for (const Result& other : results_) {
    if (other.analyte != latest.analyte || other.shown.latest || !other.value.is_exact()) continue;
    const bool in_window = latest.hours && other.hours ? *latest.hours - *other.hours <= window : other.earlier;
    if (!in_window) continue;
    lowest = std::min(lowest, other.value.low);
    highest = std::max(highest, other.value.low);
  }
  if (lowest > highest || !latest.value.is_exact()) return {};
  const double value = latest.value.low;
  const auto exactly = [](double x) {
    return std::isfinite(x) ? Interval::exactly(round_to_digits(x, 9)) : Interval{};
  };
  switch (question.operation) {
    case Operation::rise: return exactly(value - lowest);
    case Operation::fall: return exactly(highest - value);
    case Operation::rise_ratio: return exactly(value / lowest);
    default: return exactly(value / highest);
  }
}

Interval Measurements::answer(const Instruction& question) const {
  const auto is_sex = [&](Sex sex) {
    return Interval::truth(patient_->sex.value_or(Sex::other) == Sex::other ? std::nullopt
                                                                            : std::optional{patient_->sex == sex});
  };
  switch (question.operation) {
    // As for reference ranges, an unknown age is an adult's.
    case Operation::age: return patient_->age ? Interval::exactly(*patient_->age) : Interval{18, 120};
    case Operation::female: return is_sex(Sex::female);
    case Operation::male: return is_sex(Sex::male);
    case Operation::gestation_weeks: return known(patient_->gestation_weeks);
    case Operation::duration_days: return known(patient_->duration_days);
    case Operation::has: return Interval::truth(std::nullopt);
    default: break;
  }
  const Result* result = current(question.subject);
  if (result == nullptr) return question.unanswered();
  switch (question.operation) {
    case Operation::value: return result->value;
    case Operation::low: return flagged(*result, Flag::low);
    case Operation::normal: return flagged(*result, Flag::normal);
    case Operation::high: return flagged(*result, Flag::high);
    case Operation::upper: return known(result->range.high);
    case Operation::lower: return known(result->range.low);
    default: return change(*result, question);
  }
}

}  // namespace noso::labs
