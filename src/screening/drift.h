#pragma once

#include "labs/panel.h"

namespace noso {

// How far the middle of a cohort lies from a reference population's.
struct Drift {
  std::string population;
  std::string test_name;
  std::size_t people = 0;
  double ratio = 1;
  double standard_deviations = 0;
};
BOOST_DESCRIBE_STRUCT(Drift, (), (population, test_name, people, ratio, standard_deviations))

namespace screening {

// Measures drift in constant memory, from a histogram of each analyte's ratio to the centre for the person's sex.
class DriftSurvey {
 public:
  static constexpr std::size_t fewest_to_recentre = 200;

  explicit DriftSurvey(const knowledge::Knowledge& knowledge);

  // Appends a person's places in the histograms, which any thread may work out, for `count`.
  void locate(const labs::Panel& panel, std::vector<std::uint32_t>& places) const;
  void count(std::span<const std::uint32_t> places);
  // The people at each place. Those of a cohort that is surveyed in parts are the sums of the parts'.
  [[nodiscard]] std::span<std::size_t> counts() { return counts_; }

  // Of the analytes that some person had.
  [[nodiscard]] std::vector<Drift> drifts() const;
  // Throws InputError if no analyte has enough people.
  [[nodiscard]] labs::Recentring recentring() const;

 private:
  [[nodiscard]] Drift drift_of(std::size_t histogram, const knowledge::Population& population,
                               std::size_t position) const;

  const knowledge::Knowledge* knowledge_;
  std::vector<std::size_t> counts_;
};

}  // namespace screening
}  // namespace noso
