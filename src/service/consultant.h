#pragma once

#include "consult/consultation.h"
#include "evaluation/evaluate.h"
#include "service/models.h"

namespace noso {

// The consultation and its verifier. `Engine::consultant` makes one, and must outlive it. Threads may share it.
class Consultant {
 public:
  using Progress = std::function<void(ConsultationRun&)>;

  Consultant(const knowledge::Knowledge& knowledge, const LiteratureSettings& literature);

  // A model's failure leaves the consultation unfinished, with the engine's own part whole.
  [[nodiscard]] ConsultationRun consult(const Case& given, const ConsultOptions& options = {},
                                        const Models& models = no_models(), const Progress& on_progress = {}) const;
  // A fork that goes on, with any new results, from the last differential.
  [[nodiscard]] ConsultationRun resume(const ConsultationRun& earlier, const Case& news,
                                       const Models& models = no_models(), const Progress& on_progress = {}) const;
  // Under `options.literature`, the cited articles are fetched.
  [[nodiscard]] CheckedClaims verify(const Case& given, const Claims& claims, const ConsultOptions& options = {}) const;
  // Scores the team's differential.
  [[nodiscard]] evaluation::Run evaluate(std::span<const formats::ParsedCase> cases,
                                         const evaluation::EvaluateOptions& options, const ConsultOptions& consulting,
                                         const Models& models) const;

 private:
  const knowledge::Knowledge* knowledge_;
  knowledge::LabelMatcher names_;
  std::unique_ptr<consult::PubMed> pubmed_;
};

// From the JSON of `noso verify`. Throws InputError, naming the place of a fault.
Claims parse_claims(const std::string& json, const std::string& name);
// Throws InputError if there is nothing to check, which would pass for consistent.
void require_claims(const Claims& claims, const std::string& name);

}  // namespace noso
