#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "llm/settings.h"

namespace noso::evaluation {

inline constexpr int run_format = 1;

enum class MissCause : std::uint8_t { failed, unknown_disease, unread_wording, weighting, false_alarm, team };
BOOST_DESCRIBE_ENUM(MissCause, failed, unknown_disease, unread_wording, weighting, false_alarm, team)

struct CaseOutcome {
  std::string id;
  std::vector<std::string> expected;  // None for a healthy case
  bool healthy = false;
  std::optional<std::size_t> rank;  // Within the first ten
  double p_expected = 0;
  double p_first = 0;
  std::vector<std::string> first_three;
  std::optional<bool> cant_miss_caught;  // Where the answer has importance 4 or 5
  std::optional<double> pattern_recall;
  std::optional<MissCause> miss_cause;
  std::optional<std::string> error;

  [[nodiscard]] bool within(std::size_t top) const { return rank && *rank <= top; }
};
BOOST_DESCRIBE_STRUCT(CaseOutcome, (),
                      (id, expected, healthy, rank, p_expected, p_first, first_three, cant_miss_caught, pattern_recall,
                       miss_cause, error))

// With its 95% confidence interval.
struct Metric {
  std::string name;
  double value = 0;
  double low = 0;
  double high = 0;
  std::size_t cases = 0;
};
BOOST_DESCRIBE_STRUCT(Metric, (), (name, value, low, high, cases))

struct CalibrationBin {
  double mean_probability = 0;
  Metric hit_rate;
};
BOOST_DESCRIBE_STRUCT(CalibrationBin, (), (mean_probability, hit_rate))

struct Robustness {
  std::string perturbation;
  Metric top_1;
  Metric same_first;  // The share whose first hypothesis did not change
};
BOOST_DESCRIBE_STRUCT(Robustness, (), (perturbation, top_1, same_first))

struct PairedDifference {
  Metric difference;  // This run less the other, over the cases that both have
  std::vector<std::string> gained;
  std::vector<std::string> lost;
  double p_value = 1;
};
BOOST_DESCRIBE_STRUCT(PairedDifference, (), (difference, gained, lost, p_value))

struct Run {
  int format = run_format;
  std::vector<Metric> metrics;
  std::vector<CalibrationBin> calibration;
  std::vector<Robustness> robustness;
  std::vector<PairedDifference> comparison;
  std::vector<CaseOutcome> cases;
  std::string agent = "none";  // The model that led
  Usage usage;                 // Of the first run of each case, without the judge
};
BOOST_DESCRIBE_STRUCT(Run, (), (format, metrics, calibration, robustness, comparison, cases, agent, usage))

}  // namespace noso::evaluation
