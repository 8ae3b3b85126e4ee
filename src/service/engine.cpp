#include "service/engine.h"

#include <fmt/format.h>

#include "builtin/builtin.h"
#include "clinical/error.h"
#include "knowledge/compile.h"

namespace noso {
namespace {

knowledge::Source laid_over(knowledge::Source source, std::span<const std::filesystem::path> overlays) {
  for (const std::filesystem::path& folder : overlays) knowledge::add_folder(source, folder, folder);
  return source;
}

}  // namespace

Engine::Engine(std::span<const std::filesystem::path> overlays) {
  if (overlays.empty()) return;
  knowledge::Source builtin = knowledge::builtin_source();
  const Id first_file = knowledge::next_id(builtin.files);
  knowledge::Source source = laid_over(std::move(builtin), overlays);
  auto [compiled, faults] = knowledge::compile_over(source, knowledge::builtin_knowledge(), first_file);
  knowledge::refuse_faults(faults);
  changes_coding_ = knowledge::changes_coding(source, first_file);
  source_ = std::make_shared<const knowledge::Source>(std::move(source));
  overlaid_ = std::make_shared<const knowledge::Knowledge>(std::move(compiled));
}

const knowledge::Knowledge& Engine::knowledge() const {
  return overlaid_ ? *overlaid_ : knowledge::builtin_knowledge();
}

Briefing Engine::diagnose(const Case& given, const DiagnoseOptions& options) const {
  return inference::diagnose(given, options, knowledge());
}

Diagnosis Engine::diagnose(const formats::ParsedCase& parsed, const DiagnoseOptions& options) const {
  if (!parsed.error.empty()) return FailedCase{parsed.given.id, parsed.error};
  try {
    return diagnose(parsed.given, options);
  } catch (const InputError&) {
    throw;
  } catch (const std::exception& failure) {
    return FailedCase{parsed.given.id, fmt::format("case {}: internal error: {}", parsed.given.id, failure.what())};
  }
}

std::unique_ptr<formats::RecordReader> Engine::open(std::istream& input, std::string name,
                                                    const InputOptions& options) const {
  return std::make_unique<formats::RecordReader>(input, std::move(name), options, knowledge());
}

Inspection Engine::inspect(formats::RecordReader& reader, UnitSystem units) const {
  return formats::inspect(reader, units, knowledge());
}

std::vector<std::string> Engine::risks() const {
  std::vector<std::string> names;
  for (const knowledge::RiskModel& model : knowledge().risk_models) names.push_back(model.key);
  return names;
}

screening::DriftSurvey Engine::survey_drift(formats::RecordReader& reader, const ScreenOptions& options) const {
  return service::survey_drift(reader, options, knowledge());
}

CohortSummary Engine::screen(formats::RecordReader& reader, const ScreenOptions& options,
                             const ScreenOutput& output) const {
  return service::screen(reader, options, output, knowledge());
}

RiskFit Engine::fit_risks(formats::RecordReader& reader, const RiskFitOptions& options) const {
  return screening::fit_risks(reader, options, knowledge());
}

Coder Engine::coder(const std::filesystem::path& store, const std::string& date) const {
  const std::string day = service::day_of(date);
  const std::vector<Release> all = releases(store);
  const auto later = std::ranges::upper_bound(all, day, {}, &Release::effective);
  return {service::load_codebook(later == all.begin() ? *later : *(later - 1), store,
                                 changes_coding_ ? source_.get() : nullptr),
          knowledge().language, day};
}

std::vector<Release> Engine::releases(const std::filesystem::path& store) { return service::list_releases(store); }

ImportedRelease Engine::import_release(const icd::ReleaseFiles& files, const std::string& effective,
                                       const std::filesystem::path& store) {
  return service::import_release(files, effective, store);
}

Coder Engine::coder_of(const CodingRun& run, const std::filesystem::path& store) const {
  const std::vector<Release> all = releases(store);
  const auto release = std::ranges::find(all, run.effective, &Release::effective);
  if (release == all.end())
    throw InputError{fmt::format("the run used the {} release; add it with 'noso icd import'", run.coding.release)};
  return {service::load_codebook(*release, store, changes_coding_ ? source_.get() : nullptr), knowledge().language,
          run.date};
}

std::vector<DiseaseSummary> Engine::diseases() const {
  std::vector<DiseaseSummary> all;
  for (const NamedId& entry : knowledge().disease_keys.entries)
    all.push_back(service::summarize_disease(entry.id, knowledge()));
  return all;
}

DiseaseEntry Engine::disease(std::string_view name) const {
  return service::describe_disease(knowledge().disease_named(name), knowledge());
}

std::vector<SearchHit> Engine::search(std::string_view query) const {
  return service::search_knowledge(query, knowledge());
}

evaluation::KnowledgeReport Engine::check_knowledge(std::span<const std::filesystem::path> overlays) {
  return evaluation::check_knowledge(laid_over(knowledge::builtin_source(), overlays),
                                     knowledge::builtin_codebook().codes);
}

evaluation::Run Engine::evaluate(std::span<const formats::ParsedCase> cases,
                                 const evaluation::EvaluateOptions& options) const {
  return evaluation::evaluate_diagnoses(cases, options, knowledge());
}

knowledge::Weights Engine::fit_weights(std::span<const formats::ParsedCase> cases,
                                       const evaluation::FitOptions& options) const {
  return evaluation::fit_weights(cases, options, knowledge());
}

std::vector<evaluation::SyntheticCase> Engine::generate(const evaluation::GenerateOptions& options) const {
  return evaluation::generate_cases(options, knowledge());
}

Improvement Engine::improve(const improvement::Split& split, const ImproveOptions& options,
                            const Models& models) const {
  return improvement::improve(split, options, source_ ? *source_ : knowledge::builtin_source(), knowledge(), models);
}

}  // namespace noso
