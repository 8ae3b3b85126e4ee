#pragma once

#include "improvement/evolution.h"

namespace noso::improvement {

// Blanks out every name of the cases' answers.
class Mask {
 public:
  Mask(std::span<const formats::ParsedCase> cases, const evaluation::Examiner& examiner);

  [[nodiscard]] std::string apply(std::string text) const;

 private:
  std::vector<std::string> names_;  // In lower case, longest first
};

// A child of `parent`, not yet scored, in which the agent most at fault has another skill: new instructions if it and
// the evolver are models, and else another threshold.
EvolutionNode rewrite(const Evolution& tree, std::size_t parent, const WorkupOptions& options, const Mask& mask,
                      const Models& models);

}  // namespace noso::improvement
