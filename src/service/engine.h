#pragma once

#include <filesystem>
#include <memory>
#include <variant>

#include "evaluation/evaluate.h"
#include "evaluation/fit.h"
#include "evaluation/generate.h"
#include "evaluation/knowledge_check.h"
#include "formats/inspection.h"
#include "improvement/improve.h"
#include "inference/diagnose.h"
#include "screening/fit.h"
#include "service/catalog.h"
#include "service/clinic.h"
#include "service/coder.h"
#include "service/consultant.h"
#include "service/reference.h"
#include "service/runs.h"
#include "service/screen.h"
#include "store/store.h"

namespace noso {

using Diagnosis = std::variant<Briefing, FailedCase>;

// Every operation of the product. It never changes once made, so threads may share one.
// A request that cannot be carried out throws InputError; a bad case or value does not.
class Engine {
 public:
  // The built-in knowledge, with each YAML file, or folder of them, laid over it in turn.
  explicit Engine(std::span<const std::filesystem::path> overlays = {});

  // The cases of a file of any format. The stream and the engine must outlive the reader.
  [[nodiscard]] std::unique_ptr<formats::RecordReader> open(std::istream& input, std::string name,
                                                            const InputOptions& options = {}) const;
  [[nodiscard]] Inspection inspect(formats::RecordReader& reader, UnitSystem units = UnitSystem::unknown) const;

  [[nodiscard]] Briefing diagnose(const Case& given, const DiagnoseOptions& options = {}) const;
  [[nodiscard]] Diagnosis diagnose(const formats::ParsedCase& parsed, const DiagnoseOptions& options = {}) const;

  [[nodiscard]] std::vector<std::string> risks() const;
  [[nodiscard]] screening::DriftSurvey survey_drift(formats::RecordReader& reader, const ScreenOptions& options) const;
  [[nodiscard]] CohortSummary screen(formats::RecordReader& reader, const ScreenOptions& options,
                                     const ScreenOutput& output) const;
  [[nodiscard]] RiskFit fit_risks(formats::RecordReader& reader, const RiskFitOptions& options) const;

  // With the release in force on `date` (today if empty), among the built-in one and those in `store`.
  [[nodiscard]] Coder coder(const std::filesystem::path& store = {}, const std::string& date = "") const;
  [[nodiscard]] static std::vector<Release> releases(const std::filesystem::path& store);
  static ImportedRelease import_release(const icd::ReleaseFiles& files, const std::string& effective,
                                        const std::filesystem::path& store);

  // With the release that the run used.
  [[nodiscard]] Coder coder_of(const CodingRun& run, const std::filesystem::path& store) const;

  [[nodiscard]] Consultant consultant(const LiteratureSettings& literature = {}) const {
    return {knowledge(), literature};
  }
  [[nodiscard]] Clinic clinic() const { return Clinic{knowledge()}; }
  // Its overlay goes after this engine's own.
  [[nodiscard]] Improvement improve(const improvement::Split& split, const ImproveOptions& options = {},
                                    const Models& models = no_models()) const;

  [[nodiscard]] std::vector<DiseaseSummary> diseases() const;
  [[nodiscard]] DiseaseEntry disease(std::string_view name) const;
  [[nodiscard]] std::vector<SearchHit> search(std::string_view query) const;
  [[nodiscard]] Reference reference() const { return Reference{knowledge()}; }
  // Static, since it must run on overlays that are too faulty to make an engine from.
  [[nodiscard]] static evaluation::KnowledgeReport check_knowledge(
      std::span<const std::filesystem::path> overlays = {});

  [[nodiscard]] evaluation::Run evaluate(std::span<const formats::ParsedCase> cases,
                                         const evaluation::EvaluateOptions& options = {}) const;
  [[nodiscard]] knowledge::Weights fit_weights(std::span<const formats::ParsedCase> cases,
                                               const evaluation::FitOptions& options = {}) const;
  [[nodiscard]] std::vector<evaluation::SyntheticCase> generate(const evaluation::GenerateOptions& options = {}) const;

 private:
  [[nodiscard]] const knowledge::Knowledge& knowledge() const;

  std::shared_ptr<const knowledge::Knowledge> overlaid_;
  std::shared_ptr<const knowledge::Source> source_;  // Null with no overlays
  bool changes_coding_ = false;
};

}  // namespace noso
