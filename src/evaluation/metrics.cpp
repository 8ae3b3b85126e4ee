#include "evaluation/metrics.h"

#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <cmath>
#include <map>

#include "clinical/error.h"
#include "clinical/strings.h"
#include "stats/estimates.h"

namespace noso::evaluation {
namespace {

using Sample = std::vector<const CaseOutcome*>;
using Measure = std::function<std::optional<double>(const CaseOutcome&)>;  // None where a case does not count

constexpr std::size_t bin_count = 5;

Measure of_sick(const std::function<double(const CaseOutcome&)>& measure) {
  return [measure](const CaseOutcome& one) { return one.healthy ? std::nullopt : std::optional{measure(one)}; };
}
Measure top(std::size_t count) {
  return of_sick([count](const CaseOutcome& one) { return one.within(count) ? 1 : 0; });
}
Measure reciprocal_rank() {
  return of_sick([](const CaseOutcome& one) { return one.rank ? 1 / static_cast<double>(*one.rank) : 0; });
}
Measure brier() {
  return of_sick([](const CaseOutcome& one) { return std::pow(1 - one.p_expected, 2); });
}
std::optional<double> false_alarm(const CaseOutcome& one) {
  return one.healthy ? std::optional{one.miss_cause ? 1.0 : 0.0} : std::nullopt;
}
std::optional<double> caught(const CaseOutcome& one) { return one.cant_miss_caught; }

std::optional<double> mean_of(const Sample& sample, const Measure& measure) {
  double sum = 0;
  double count = 0;
  for (const CaseOutcome* one : sample) {
    const auto value = measure(*one);
    sum += value.value_or(0);
    count += value ? 1 : 0;
  }
  return count > 0 ? std::optional{sum / count} : std::nullopt;
}

// A part that no case measures is left out, and the weights of the rest are scaled up to 1.
double weighted_score(const Sample& sample) {
  const auto complement = [](std::optional<double> value) { return value ? std::optional{1 - *value} : std::nullopt; };
  const std::vector<std::pair<double, std::optional<double>>> parts{
      {0.25, mean_of(sample, top(3))},
      {0.15, mean_of(sample, top(1))},
      {0.10, mean_of(sample, reciprocal_rank())},
      {0.15, complement(mean_of(sample, brier()))},
      {0.15, complement(mean_of(sample, false_alarm))},
      {0.10, mean_of(sample, of_sick(&CaseOutcome::p_expected))},
      {0.10, mean_of(sample, &CaseOutcome::pattern_recall)}};
  double sum = 0;
  double weight_sum = 0;
  for (const auto& [weight, value] : parts) {
    sum += weight * value.value_or(0);
    weight_sum += value ? weight : 0;
  }
  return sum / weight_sum;
}

std::vector<CalibrationBin> bins_of(Sample sample) {
  std::ranges::stable_sort(sample, {}, &CaseOutcome::p_first);
  std::vector<CalibrationBin> bins;
  for (std::size_t bin = 0; bin < bin_count; ++bin) {
    const std::size_t begin = bin * sample.size() / bin_count;
    const std::size_t count = ((bin + 1) * sample.size() / bin_count) - begin;
    if (count == 0) continue;
    double sum = 0;
    std::size_t hits = 0;
    for (const CaseOutcome* one : std::span{sample}.subspan(begin, count)) {
      sum += one->p_first;
      hits += one->within(1) ? 1 : 0;
    }
    bins.push_back({sum / static_cast<double>(count), share_metric("top_1", hits, count)});
  }
  return bins;
}

double calibration_error(const Sample& sample) {
  double sum = 0;
  for (const CalibrationBin& bin : bins_of(sample)) {
    sum += std::abs(bin.mean_probability - bin.hit_rate.value) * static_cast<double>(bin.hit_rate.cases);
  }
  return sum / static_cast<double>(sample.size());
}

Sample counted_by(std::span<const CaseOutcome> cases, const Measure& measure) {
  Sample sample;
  for (const CaseOutcome& one : cases) {
    if (measure(one)) sample.push_back(&one);
  }
  return sample;
}

// A case that failed gave no probability, and would pass for a well calibrated 0.
Sample answered(std::span<const CaseOutcome> cases) {
  Sample sample = counted_by(cases, top(1));
  std::erase_if(sample, [](const CaseOutcome* one) { return one->miss_cause == MissCause::failed; });
  return sample;
}

Metric resampled(std::string name, const Sample& sample, const std::function<double(const Sample&)>& statistic) {
  const stats::Estimate estimate = stats::bootstrap(sample.size(), [&](std::span<const std::size_t> indexes) {
    Sample drawn;
    for (const std::size_t index : indexes) drawn.push_back(sample[index]);
    return statistic(drawn);
  });
  return {std::move(name), estimate.value, estimate.low, estimate.high, sample.size()};
}

Metric mean_metric(std::string name, std::span<const CaseOutcome> cases, const Measure& measure) {
  return resampled(std::move(name), counted_by(cases, measure),
                   [&](const Sample& drawn) { return mean_of(drawn, measure).value_or(0); });
}

// Cases of several files may share an id, so each id has its ranks in order.
std::map<std::string, std::vector<std::size_t>> saved_ranks(std::string_view saved_run) try {
  const boost::json::value run = boost::json::parse(saved_run);
  if (run.at("format") != run_format) throw std::runtime_error{"another format"};
  std::map<std::string, std::vector<std::size_t>> ranks;
  for (const boost::json::value& one : run.at("cases").as_array()) {
    ranks[std::string{one.at("id").as_string()}].push_back(
        one.at("rank").is_null() ? SIZE_MAX : one.at("rank").to_number<std::size_t>());
  }
  return ranks;
} catch (const std::exception&) {
  throw InputError{"the run to compare with is not the output of 'noso eval diagnose --format json'"};
}

std::map<const CaseOutcome*, std::size_t> earlier_ranks(std::span<const CaseOutcome> cases,
                                                        std::string_view saved_run) {
  std::map<std::string, std::vector<const CaseOutcome*>> by_id;
  for (const CaseOutcome& one : cases) by_id[one.id].push_back(&one);
  std::map<const CaseOutcome*, std::size_t> paired;
  for (const auto& [id, ranks] : saved_ranks(saved_run)) {
    const std::vector<const CaseOutcome*>& own = by_id[id];
    if (!own.empty() && own.size() != ranks.size())
      throw InputError{fmt::format("the runs cannot be paired, since '{}' is the id of {} here and of {} there", id,
                                   own.size(), ranks.size())};
    for (std::size_t i = 0; i < own.size(); ++i) paired[own[i]] = ranks[i];
  }
  return paired;
}

}  // namespace

Metric share_metric(std::string name, std::size_t hits, std::size_t cases) {
  const stats::Estimate estimate = stats::proportion(hits, cases);
  return {std::move(name), estimate.value, estimate.low, estimate.high, cases};
}

std::vector<Metric> compute_metrics(std::span<const CaseOutcome> cases) {
  std::vector<Metric> metrics;
  const std::vector<std::pair<std::string, Measure>> shares{{"top_1", top(1)},
                                                            {"top_3", top(3)},
                                                            {"top_5", top(5)},
                                                            {"top_10", top(10)},
                                                            {"cant_miss_recall", caught},
                                                            {"false_alarms", false_alarm}};
  for (const auto& [name, measure] : shares) {
    const Sample sample = counted_by(cases, measure);
    const auto hits =
        std::ranges::count_if(sample, [&, &own = measure](const CaseOutcome* one) { return own(*one) > 0.0; });
    metrics.push_back(share_metric(name, static_cast<std::size_t>(hits), sample.size()));
  }
  metrics.push_back(mean_metric("reciprocal_rank", cases, reciprocal_rank()));
  metrics.push_back(mean_metric("brier", cases, brier()));
  metrics.push_back(mean_metric("pattern_recall", cases, &CaseOutcome::pattern_recall));
  metrics.push_back(resampled("calibration_error", answered(cases), calibration_error));
  metrics.push_back(
      resampled("weighted_score", counted_by(cases, [](const CaseOutcome&) { return 1.0; }), weighted_score));
  std::erase_if(metrics, [](const Metric& metric) { return metric.cases == 0; });
  return metrics;
}

std::vector<CalibrationBin> calibration_bins(std::span<const CaseOutcome> cases) { return bins_of(answered(cases)); }

std::vector<PairedDifference> compare_with(std::span<const CaseOutcome> cases, std::string_view saved_run) {
  const auto ranks = earlier_ranks(cases, saved_run);
  std::vector<PairedDifference> comparison;
  for (const std::size_t count : {1U, 3U, 10U}) {
    const Measure change = [&](const CaseOutcome& one) -> std::optional<double> {
      const auto before = ranks.find(&one);
      if (one.healthy || before == ranks.end()) return std::nullopt;
      return (one.within(count) ? 1 : 0) - (before->second <= count ? 1 : 0);
    };
    PairedDifference& paired = comparison.emplace_back();
    paired.difference = mean_metric(fmt::format("top_{}", count), cases, change);
    if (paired.difference.cases == 0) throw InputError{"the run to compare with shares no case id with this one"};
    for (const CaseOutcome& one : cases) {
      if (const double moved = change(one).value_or(0); moved != 0)
        (moved > 0 ? paired.gained : paired.lost).push_back(one.id);
    }
    paired.p_value = stats::sign_test(paired.gained.size(), paired.lost.size());
  }
  return comparison;
}

std::vector<Metric> mean_metrics(std::span<const Keyed<double>> cases) {
  std::vector<std::string> names;
  std::map<std::string, std::vector<double>> columns;
  for (const Keyed<double>& one : cases) {
    for (const auto& [name, value] : one) {
      add_once(names, name);
      columns[name].push_back(value);
    }
  }
  std::vector<Metric> metrics;
  for (const std::string& name : names) {
    const std::vector<double>& values = columns[name];
    const auto ones = static_cast<std::size_t>(std::ranges::count(values, 1));
    if (ones + static_cast<std::size_t>(std::ranges::count(values, 0)) == values.size()) {
      metrics.push_back(share_metric(name, ones, values.size()));
      continue;
    }
    const stats::Estimate estimate = stats::bootstrap(values.size(), [&](std::span<const std::size_t> sample) {
      double sum = 0;
      for (const std::size_t at : sample) sum += values[at];
      return sum / static_cast<double>(sample.size());
    });
    metrics.push_back({name, estimate.value, estimate.low, estimate.high, values.size()});
  }
  return metrics;
}

}  // namespace noso::evaluation
