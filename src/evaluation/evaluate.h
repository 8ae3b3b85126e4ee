#pragma once

#include "evaluation/run.h"
#include "formats/parsed_case.h"
#include "knowledge/knowledge.h"

namespace noso::evaluation {

struct EvaluateOptions {
  bool perturb = false;
  std::size_t threads = 0;
  std::string saved_run;  // The JSON of a run to compare with
};

// A case that fails, or has no label, counts as wrong.
Run evaluate_diagnoses(std::span<const formats::ParsedCase> cases, const EvaluateOptions& options,
                       const knowledge::Knowledge& knowledge);

}  // namespace noso::evaluation
