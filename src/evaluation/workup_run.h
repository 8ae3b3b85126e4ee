#pragma once

#include "evaluation/grading.h"
#include "evaluation/run.h"
#include "llm/models.h"

namespace noso::evaluation {

struct WorkupOutcome {
  std::string id;
  std::vector<std::string> expected;
  double score = 0;
  PathologyScores pathology;
  Workup workup;  // With its grades
  std::optional<std::string> error;
};
BOOST_DESCRIBE_STRUCT(WorkupOutcome, (), (id, expected, score, pathology, workup, error))

struct WorkupRun {
  int format = run_format;
  std::string agent;  // The orchestrator's model, and the agents that were switched off
  std::vector<Metric> metrics;
  Keyed<Keyed<std::size_t>> grades;  // Counts, by agent and grade
  std::vector<WorkupOutcome> cases;
  Usage usage;
};
BOOST_DESCRIBE_STRUCT(WorkupRun, (), (format, agent, metrics, grades, cases, usage))

// Grades a work-up that is over.
WorkupOutcome assess_workup(Workup workup, const formats::Labels& labels, const Examiner& examiner);

// A case that fails counts as wrong. Throws InputError if no case has a label, and Cancelled.
WorkupRun evaluate_workups(std::span<const formats::ParsedCase> cases, const WorkupOptions& options,
                           std::size_t threads, const Examiner& examiner, const Models& models);

}  // namespace noso::evaluation
