#pragma once

#include <filesystem>
#include <memory>
#include <variant>

#include "evaluation/evaluate.h"
#include "evaluation/fit.h"
#include "evaluation/generate.h"
#include "evaluation/knowledge_check.h"
#include "inference/diagnose.h"
#include "service/catalog.h"

namespace noso {

using Diagnosis = std::variant<Briefing, FailedCase>;

// Every operation of the product. It never changes once made, so threads may share one.
// A request that cannot be carried out throws InputError; a bad case or value does not.
class Engine {
 public:
  // The built-in knowledge, with the YAML files of each folder laid over it in turn.
  explicit Engine(std::span<const std::filesystem::path> overlays = {});

  [[nodiscard]] Briefing diagnose(const Case& given, const DiagnoseOptions& options = {}) const;
  [[nodiscard]] Diagnosis diagnose(const formats::ParsedCase& parsed, const DiagnoseOptions& options = {}) const;

  [[nodiscard]] std::vector<DiseaseSummary> diseases() const;
  [[nodiscard]] DiseaseEntry disease(std::string_view name) const;
  [[nodiscard]] std::vector<SearchHit> search(std::string_view query) const;
  // Static, since it must run on overlays that are too faulty to make an engine from.
  [[nodiscard]] static evaluation::KnowledgeReport check_knowledge(
      std::span<const std::filesystem::path> overlays = {});

  [[nodiscard]] evaluation::Run evaluate(std::span<const formats::ParsedCase> cases,
                                         const evaluation::EvaluateOptions& options = {}) const;
  [[nodiscard]] knowledge::Weights fit(std::span<const formats::ParsedCase> cases,
                                       const evaluation::FitOptions& options = {}) const;
  [[nodiscard]] std::vector<evaluation::SyntheticCase> generate(const evaluation::GenerateOptions& options = {}) const;

 private:
  [[nodiscard]] const knowledge::Knowledge& knowledge() const;

  std::shared_ptr<const knowledge::Knowledge> overlaid_;
};

}  // namespace noso
