#pragma once

#include <functional>

#include "improvement/proposals.h"
#include "improvement/split.h"
#include "knowledge/source.h"

namespace noso {

struct ImprovementCycle {
  KnowledgeChange change;
  double score_before = 0;
  double score_after = 0;
  bool accepted = false;
  std::string verdict;
  std::vector<std::string> warnings;  // Cases that slipped within the first three
};
BOOST_DESCRIBE_STRUCT(ImprovementCycle, (), (change, score_before, score_after, accepted, verdict, warnings))

struct Improvement {
  std::vector<ImprovementCycle> cycles;
  std::string stop_reason;
  bool failed = false;  // A model gave no answer
  std::size_t choosing_cases = 0;
  std::size_t held_out_cases = 0;
  std::vector<evaluation::Metric> held_out_before;
  std::vector<evaluation::Metric> held_out_after;
  std::string overlay;  // YAML of the accepted changes; empty if there are none
  Usage usage;
};
BOOST_DESCRIBE_STRUCT(Improvement, (),
                      (cycles, stop_reason, failed, choosing_cases, held_out_cases, held_out_before, held_out_after,
                       overlay, usage))

struct ImproveOptions {
  std::size_t cycles = 20;
  std::size_t least_cases = 2;
  std::size_t threads = 0;
  std::function<void(const Improvement&)> on_progress;  // After each cycle
  UnitSystem units = UnitSystem::unknown;
};

namespace improvement {

// Accepts a change only if the weighted score rises by over 0.001, false alarms by at most 0.01, and no case regresses.
ImprovementCycle judge_change(const evaluation::Run& before, const evaluation::Run& after);

// `base` is what `source` compiles to. A model's failure or a cancellation ends it early, with what was accepted.
Improvement improve(const Split& split, const ImproveOptions& options, const knowledge::Source& source,
                    const knowledge::Knowledge& base, const Models& models);

}  // namespace improvement
}  // namespace noso
