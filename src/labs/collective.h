#pragma once

#include <map>

#include "labs/panel.h"

namespace noso::labs {

// Scores count only as far as the edge of the normal range, so that no one result can raise a flag.
inline constexpr double normal_limit = 2;

// Whether a telling analyte is already out of range on the pattern's side, so that nothing is hidden.
bool is_overt(const Panel& panel, const knowledge::RiskModel& model, const knowledge::Population& population);

// Finds the patterns towards which results lean together, more than chance allows.
// It keeps the weights for the sets of analytes that it has met: use one for each thread.
class CollectiveTest {
 public:
  explicit CollectiveTest(const knowledge::Knowledge& knowledge);

  // The panel must be standardized. Most significant first.
  std::vector<LabPatternMatch> run(const Panel& panel);

 private:
  struct Part {
    Id analyte = no_id;
    double push = 0;  // Its term in the statistic
    double z = 0;
    double typical_z = 0;
  };
  struct Tested {
    const knowledge::RiskModel* model = nullptr;
    const knowledge::LabPattern* pattern = nullptr;
    double statistic = 0;
    std::size_t first_part = 0;
    std::size_t end_part = 0;
  };

  void test_fitted(const Panel& panel, std::size_t population);
  void test_textbook(const Panel& panel, const knowledge::LabPattern& pattern);
  const std::vector<std::vector<double>>& weights_for(std::size_t population, const std::vector<std::size_t>& known);
  [[nodiscard]] double correlation(Id one, Id other, double sign, bool use_fitted) const;
  [[nodiscard]] LabPatternMatch describe(const Tested& tested, const Panel& panel) const;

  const knowledge::Knowledge* knowledge_;
  std::vector<Id> positions_;            // By analyte, within the first population
  std::vector<double> inverse_spreads_;  // By position: one over the standard deviation among well people
  std::map<std::pair<std::size_t, std::vector<std::size_t>>, std::vector<std::vector<double>>> weights_;
  std::vector<Tested> tested_;
  std::vector<Part> parts_;
};

}  // namespace noso::labs
