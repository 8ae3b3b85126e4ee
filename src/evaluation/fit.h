#pragma once

#include "clinical/lab_value.h"
#include "formats/parsed_case.h"
#include "knowledge/knowledge.h"

namespace noso::evaluation {

struct FitOptions {
  int rounds = 4;
  std::size_t threads = 0;
  std::function<void(int round, double loss)> on_round;
  UnitSystem units = UnitSystem::unknown;
};

// Searches one weight at a time, from the present ones, for the least log loss on the labels.
knowledge::Weights fit_weights(std::span<const formats::ParsedCase> cases, const FitOptions& options,
                               const knowledge::Knowledge& knowledge);

}  // namespace noso::evaluation
