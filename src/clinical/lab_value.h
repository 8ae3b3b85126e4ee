#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace noso {

enum class Flag : std::uint8_t { low, normal, high };
BOOST_DESCRIBE_ENUM(Flag, low, normal, high)

enum class Severity : std::uint8_t { normal, borderline, mild, moderate, severe, critical };
BOOST_DESCRIBE_ENUM(Severity, normal, borderline, mild, moderate, severe, critical)

enum class RangeSource : std::uint8_t { none, knowledge, report };
BOOST_DESCRIBE_ENUM(RangeSource, none, knowledge, report)

// Settles values that come without a unit.
enum class UnitSystem : std::uint8_t { unknown, us, si };
BOOST_DESCRIBE_ENUM(UnitSystem, unknown, us, si)

struct LabValue {
  std::string test_name;
  std::string name;
  std::optional<double> value;  // None for a result in words, such as "positive"
  std::string unit;
  std::optional<std::string> comparator;
  Flag flag = Flag::normal;
  std::optional<double> z_score;
  std::optional<Severity> severity;
  bool is_critical = false;
  std::optional<double> reference_low;
  std::optional<double> reference_high;
  RangeSource reference_source = RangeSource::none;
  std::optional<std::string> loinc_code;
  std::optional<std::string> collected_at;
  bool latest = true;
  bool derived = false;
  std::string name_as_given;
  std::string value_as_given;
  std::string unit_as_given;
  std::optional<std::string> note;  // Whatever had to be assumed
};
BOOST_DESCRIBE_STRUCT(LabValue, (),
                      (test_name, name, value, unit, comparator, flag, z_score, severity, is_critical, reference_low,
                       reference_high, reference_source, loinc_code, collected_at, latest, derived, name_as_given,
                       value_as_given, unit_as_given, note))

struct UnreadLab {
  std::string name_as_given;
  std::string value_as_given;
  std::string unit_as_given;
  std::string field;
  std::string reason;
  bool may_be_critical = false;
};
BOOST_DESCRIBE_STRUCT(UnreadLab, (), (name_as_given, value_as_given, unit_as_given, field, reason, may_be_critical))

enum class TrendDirection : std::uint8_t { stable, increasing, decreasing };
BOOST_DESCRIBE_ENUM(TrendDirection, stable, increasing, decreasing)

struct LabTrend {
  std::string test_name;
  std::string name;
  std::string unit;
  std::vector<double> values;  // Oldest first
  std::vector<std::string> timestamps;
  double slope = 0;               // units an hour
  std::optional<double> p_value;  // Mann-Kendall, from three values on
  TrendDirection trend_direction = TrendDirection::stable;
  std::vector<std::size_t> change_points;  // Indexes of values that start a new level
  double delta = 0;                        // Latest less the one before
};
BOOST_DESCRIBE_STRUCT(LabTrend, (),
                      (test_name, name, unit, values, timestamps, slope, p_value, trend_direction, change_points,
                       delta))

struct RatioResult {
  std::string name;
  double value = 0;
  std::vector<double> normal_range;
  Flag flag = Flag::normal;
  std::string interpretation;
};
BOOST_DESCRIBE_STRUCT(RatioResult, (), (name, value, normal_range, flag, interpretation))

// Whether a pattern was learned from people with the disease, or written down from its description.
enum class PatternBasis : std::uint8_t { textbook, fitted };
BOOST_DESCRIBE_ENUM(PatternBasis, textbook, fitted)

struct LabPatternMatch {
  std::string pattern_name;
  std::string disease;
  std::string name;
  double similarity_score = 0;
  std::vector<std::string> matched_analytes;
  std::vector<std::string> missing_analytes;
  std::vector<std::string> unexpected_findings;
  bool is_collectively_abnormal = false;
  std::optional<double> p_value;  // Of the collective test, adjusted for the number of patterns tested
  PatternBasis basis = PatternBasis::textbook;
};
BOOST_DESCRIBE_STRUCT(LabPatternMatch, (),
                      (pattern_name, disease, name, similarity_score, matched_analytes, missing_analytes,
                       unexpected_findings, is_collectively_abnormal, p_value, basis))

}  // namespace noso
