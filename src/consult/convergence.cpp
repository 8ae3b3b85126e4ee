#include "consult/convergence.h"

#include <fmt/format.h>

#include <cmath>

#include "clinical/strings.h"
#include "stats/probability.h"

namespace noso::consult {

void note_persistence(std::span<LoopIteration> iterations) {
  const auto identity = [](const CheckedHypothesis& one) { return one.disease.value_or(lower(one.name)); };
  for (CheckedHypothesis& now : iterations.back().hypotheses) {
    now.iteration_added = iterations.back().iteration;
    if (iterations.size() < 2) continue;
    const std::vector<CheckedHypothesis>& before = iterations[iterations.size() - 2].hypotheses;
    const auto same = std::ranges::find(before, identity(now), identity);
    if (same == before.end()) continue;
    now.iteration_added = same->iteration_added;
    now.iterations_stable = same->rank == now.rank ? same->iterations_stable + 1 : 1;
  }
}

ConvergenceMetrics convergence_metrics(std::span<const LoopIteration> iterations) {
  const std::vector<CheckedHypothesis>& hypotheses = iterations.back().hypotheses;
  std::vector<double> shares;
  double sum = 0;
  for (const CheckedHypothesis& one : hypotheses) sum += shares.emplace_back(one.posterior_probability);
  ConvergenceMetrics metrics;
  for (const double share : sum > 0 ? shares : std::vector<double>{}) {
    metrics.hhi += std::pow(share / sum, 2);
    for (const double other : shares)
      metrics.gini += std::abs(share - other) / (2 * static_cast<double>(shares.size()) * sum);
  }
  shares.push_back(1 - sum);
  metrics.entropy = stats::entropy(shares);
  metrics.top_prob = hypotheses.empty() ? 0 : hypotheses.front().posterior_probability;
  metrics.stable_count = hypotheses.empty() ? 0 : hypotheses.front().iterations_stable;
  if (iterations.size() > 1)
    metrics.entropy_delta = metrics.entropy - iterations[iterations.size() - 2].metrics.entropy;
  return metrics;
}

std::optional<std::string> convergence_reason(std::span<const LoopIteration> iterations) {
  const ConvergenceMetrics& metrics = iterations.back().metrics;
  if (metrics.top_prob <= 0.85) return std::nullopt;
  if (metrics.stable_count >= 2)
    return fmt::format("the leader is above 85%, and has stood for {} iterations", metrics.stable_count);
  if (std::abs(metrics.entropy_delta.value_or(1)) < 0.01)
    return "the leader is above 85%, and the entropy no longer moves";
  return std::nullopt;
}

bool should_widen_search(std::span<const LoopIteration> iterations) {
  constexpr double noise = 1e-6;
  if (iterations.size() < 2) return false;
  const ConvergenceMetrics& now = iterations.back().metrics;
  return now.entropy_delta.value_or(0) > noise ||
         now.top_prob < iterations[iterations.size() - 2].metrics.top_prob - noise || now.top_prob <= 0.3;
}

}  // namespace noso::consult
