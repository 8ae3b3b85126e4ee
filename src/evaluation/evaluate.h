#pragma once

#include <functional>

#include "consult/result.h"
#include "evaluation/run.h"
#include "formats/parsed_case.h"
#include "knowledge/knowledge.h"
#include "llm/models.h"

namespace noso::evaluation {

// A first hypothesis this probable is a false alarm in a healthy case.
inline constexpr double alarm_probability = 0.4;

struct EvaluateOptions {
  bool perturb = false;
  std::size_t threads = 0;
  std::string saved_run;    // The JSON of a run to compare with
  std::size_t repeats = 1;  // Runs of each consultation, for consistency
  UnitSystem units = UnitSystem::unknown;
};

// A case that fails, or has no label, counts as wrong.
Run evaluate_diagnoses(std::span<const formats::ParsedCase> cases, const EvaluateOptions& options,
                       const knowledge::Knowledge& knowledge);

// The same for a team's differential. Repeats bypass the cache. Throws Cancelled.
Run evaluate_consultations(std::span<const formats::ParsedCase> cases, const EvaluateOptions& options,
                           const knowledge::Knowledge& knowledge, const Models& models,
                           const std::function<Consultation(const Case&, llm::Session&)>& consult);

// The model of a team's leader; if it has none, the first role that has one, as in "tracker=openai:NAME"; else "none".
std::string team_label(const Models& models, AgentRole leader, std::span<const AgentRole> team);

// With its labels, and with an error if it cannot be scored.
CaseOutcome blank_outcome(const formats::ParsedCase& parsed);

}  // namespace noso::evaluation
