#pragma once

#include "inference/picture.h"

namespace noso::inference {

// What one observation adds to one disease's score.
struct Term {
  Id disease = no_id;
  Id observation = no_id;
  Id link = no_id;     // None where the observation names the disease
  Id finding = no_id;  // The observation's own, or the parent that the disease lists
  float log_ratio = 0;
  float value = 0;  // The log ratio, weighed by how surely the finding is known
  EvidenceKind kind = EvidenceKind::present;
};

// How surely an observation holds, from 0 to about 1.
double strength_of(const Observation& observation, const knowledge::Knowledge& knowledge,
                   const knowledge::Weights& weights);

// P(finding) among the alternatives to any one disease.
double background_rate(const knowledge::FindingEntry& finding, const knowledge::Weights& weights);

// At most one term for each pair of observation and wanted disease, each as if it stood alone.
std::vector<Term> gather_terms(const Picture& picture, const std::vector<std::uint8_t>& wanted,
                               const knowledge::Knowledge& knowledge, const knowledge::Weights& weights);

}  // namespace noso::inference
