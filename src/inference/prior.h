#pragma once

#include <array>

#include "inference/picture.h"

namespace noso::inference {

// What is added to a disease's log prevalence before any finding is weighed.
struct PriorTerms {
  double generality = 0;
  double age = 0;
  double sex = 0;
  double course = 0;
  double setting = 0;

  [[nodiscard]] double sum() const { return generality + age + sex + course + setting; }
};

// How well diseases suit one patient. It refers to its arguments.
class Prior {
 public:
  Prior(const Picture& picture, const knowledge::Knowledge& knowledge, const knowledge::Weights& weights);

  [[nodiscard]] PriorTerms terms(Id disease) const;
  // The sum of each disease's terms.
  [[nodiscard]] std::vector<double> sums() const;

 private:
  [[nodiscard]] double age_term(const knowledge::AgeSpan& ages) const;
  [[nodiscard]] bool is_met(const knowledge::NeededSetting& setting) const;
  [[nodiscard]] PriorTerms terms(const knowledge::Occurrence& occurrence, double age, bool lacks_setting) const;

  const Picture& picture_;
  const knowledge::Knowledge& knowledge_;
  const knowledge::Weights& weights_;
  Sex sex_;
  double stage_ = 0;
  double log_spread_ = 0;  // Of the span of ages that is neither narrow nor wide for someone this old
  std::array<double, 1U << knowledge::course_count> course_terms_{};  // By set of courses
};

}  // namespace noso::inference
