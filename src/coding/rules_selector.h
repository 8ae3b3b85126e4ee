#pragma once

#include "coding/reading.h"
#include "coding/selector.h"

namespace noso::coding {

// Selects the candidates that have a claim under them. Under a heading that only someone else could have chosen, it
// takes the code that the note fits best, or else the unspecified one.
class RulesSelector final : public Selector {
 public:
  explicit RulesSelector(const Reading& reading) : reading_{&reading} {}

  [[nodiscard]] Selection select(const Question& question) const override;

 private:
  [[nodiscard]] std::vector<Claim> fallback(Id entry) const;

  const Reading* reading_;
};

}  // namespace noso::coding
