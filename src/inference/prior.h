#pragma once

#include "inference/picture.h"

namespace noso::inference {

// A disease's log prevalence, and what the patient's age, sex, length of illness and setting add to it.
struct PriorTerms {
  double prevalence = 0;
  double age = 0;
  double sex = 0;
  double course = 0;
  double setting = 0;

  [[nodiscard]] double sum() const { return prevalence + age + sex + course + setting; }
};

PriorTerms prior_terms(const knowledge::Disease& disease, const Picture& picture, const knowledge::Weights& weights);

}  // namespace noso::inference
