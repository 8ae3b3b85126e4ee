#pragma once

#include "improvement/evolution.h"
#include "service/models.h"
#include "workup/gatekeeper.h"

namespace noso {

// The work-up, its grading and its evolution. `Engine::clinic` makes one, and must outlive it. Threads may share it.
class Clinic {
 public:
  explicit Clinic(const knowledge::Knowledge& knowledge)
      : knowledge_{&knowledge}, names_{knowledge}, catalog_{knowledge} {}

  // A model's failure leaves the work-up unfinished, with all that it had done.
  [[nodiscard]] Workup work_up(const Case& chart, const WorkupOptions& options = {}, const Models& models = no_models(),
                               const WorkupHooks& hooks = {}) const;
  [[nodiscard]] std::vector<Filing> filing(const Case& chart) const {
    return workup::Gatekeeper{chart, catalog_, *knowledge_}.filing();
  }
  // What a user means by a line: a test, "criteria DISEASE" or "diagnose DISEASE; MANAGEMENT".
  [[nodiscard]] static Decision decision_in(std::string_view line);

  [[nodiscard]] evaluation::WorkupOutcome grade(Workup workup, const formats::Labels& labels) const {
    return evaluation::assess_workup(std::move(workup), labels, examiner());
  }
  [[nodiscard]] evaluation::WorkupRun evaluate(std::span<const formats::ParsedCase> cases,
                                               const WorkupOptions& options = {}, std::size_t threads = 0,
                                               const Models& models = no_models()) const;
  [[nodiscard]] Evolution evolve(Evolution tree, const improvement::Split& split, EvolveOptions options = {},
                                 const Models& models = no_models()) const;

 private:
  [[nodiscard]] evaluation::Examiner examiner() const { return {*knowledge_, names_, catalog_}; }

  const knowledge::Knowledge* knowledge_;
  knowledge::LabelMatcher names_;
  workup::Catalog catalog_;
};

}  // namespace noso
