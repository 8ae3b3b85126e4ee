#pragma once

#include "consult/result.h"

// Each takes the iterations so far, the present one last.
namespace noso::consult {

ConvergenceMetrics convergence_metrics(std::span<const LoopIteration> iterations);
// The reason, if the leader is above 85% and has either stood for two iterations or left the entropy unmoved.
std::optional<std::string> convergence_reason(std::span<const LoopIteration> iterations);
// From the second iteration on: the entropy has risen, the leader has fallen, or nothing is above 30%.
bool should_widen_search(std::span<const LoopIteration> iterations);
// Notes for each hypothesis of the last iteration when it came, and how long it has held its rank.
void note_persistence(std::span<LoopIteration> iterations);

}  // namespace noso::consult
