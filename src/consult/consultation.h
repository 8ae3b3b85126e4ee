#pragma once

#include <functional>

#include "consult/roles.h"
#include "knowledge/label_matcher.h"

namespace noso::consult {

inline constexpr std::array team_roles{AgentRole::intake, AgentRole::diagnostician, AgentRole::literature,
                                       AgentRole::adversary};

struct Resources {
  const knowledge::Knowledge& knowledge;
  const knowledge::LabelMatcher& names;
  PubMed& pubmed;
  llm::Session& session;
  std::function<void(ConsultationRun&)> on_progress;  // After each iteration, and at the end
};

// Phases 0 to 3. A model's failure or a cancellation leaves it unfinished, with the cause last in its `errors`.
// With `earlier`, it goes on from that consultation's last differential.
ConsultationRun consult(const Case& given, const ConsultOptions& options, const Resources& resources,
                        const Consultation* earlier = nullptr);

}  // namespace noso::consult
