#pragma once

#include "formats/records.h"

namespace noso {

struct RiskFitOptions {
  std::vector<std::pair<std::string, std::string>> labels;  // A column of 1, 0 or blank, and the risk's name
  std::string name = "site";                                // Of the population
  std::string description;
  std::string well_column;   // 1 for the well. Without it, the well are those with no label of 1
  std::string batch_column;  // Analysers or periods, which are aligned with each other first
  UnitSystem units = UnitSystem::unknown;
  std::size_t threads = 0;

  // With these columns marked as labels.
  [[nodiscard]] InputOptions marking(InputOptions input) const;
};

struct CalibrationGroup {
  std::size_t people = 0;
  double expected = 0;
  std::size_t observed = 0;
};
BOOST_DESCRIBE_STRUCT(CalibrationGroup, (), (people, expected, observed))

// All of its figures are from five-fold cross-validation.
struct RiskValidation {
  std::string risk;
  std::size_t people = 0;
  std::size_t cases = 0;
  double auroc = 0;
  double auroc_low = 0;
  double auroc_high = 0;
  double brier_score = 0;
  std::vector<CalibrationGroup> calibration;  // Tenths of the people, by rising risk
  std::optional<double> pattern_auroc;        // Cases that are not overt, against the well
  bool has_pattern = false;
};
BOOST_DESCRIBE_STRUCT(RiskValidation, (),
                      (risk, people, cases, auroc, auroc_low, auroc_high, brier_score, calibration, pattern_auroc,
                       has_pattern))

struct RiskFit {
  std::vector<std::string> analytes;
  std::vector<RiskValidation> risks;
  std::vector<std::string> warnings;
  std::string yaml;  // For `--knowledge`
};
BOOST_DESCRIBE_STRUCT(RiskFit, (), (analytes, risks, warnings))

namespace screening {

// The reader must have been opened with `options.marking`.
RiskFit fit_risks(formats::RecordReader& reader, const RiskFitOptions& options, const knowledge::Knowledge& knowledge);

}  // namespace screening
}  // namespace noso
