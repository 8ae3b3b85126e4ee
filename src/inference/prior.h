#pragma once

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

PriorTerms prior_terms(const knowledge::Disease& disease, const Picture& picture, const knowledge::Weights& weights);

}  // namespace noso::inference
