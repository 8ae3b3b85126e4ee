#pragma once

#include "inference/terms.h"

namespace noso::inference {

// The terms of all diseases, damped so that each fact counts once for each.
class DiseaseTerms {
 public:
  DiseaseTerms(std::vector<Term> terms, const Picture& picture, const knowledge::Knowledge& knowledge,
               const knowledge::Weights& weights);

  [[nodiscard]] std::span<const Term> all() const { return terms_; }
  // In the order of their observations.
  [[nodiscard]] std::vector<Term> of(Id disease) const;

 private:
  // A case has thousands of terms and shows few, so a disease's are chained and not moved together.
  std::vector<Term> terms_;
  std::vector<Id> last_;      // By disease
  std::vector<Id> previous_;  // By term, of the same disease
};

}  // namespace noso::inference
