#include "service/engine.h"

#include <fmt/format.h>

#include "builtin/builtin.h"
#include "clinical/error.h"
#include "knowledge/compile.h"

namespace noso {
namespace {

knowledge::Source source_with(std::span<const std::filesystem::path> overlays) {
  knowledge::Source source = knowledge::builtin_source();
  for (const std::filesystem::path& folder : overlays) knowledge::add_folder(source, folder, folder);
  return source;
}

}  // namespace

Engine::Engine(std::span<const std::filesystem::path> overlays) {
  if (overlays.empty()) return;
  auto [compiled, faults] = knowledge::compile(source_with(overlays));
  if (!faults.empty()) {
    const std::string more =
        faults.size() > 1 ? fmt::format(" (and {} more, which 'noso kb check' lists)", faults.size() - 1) : "";
    throw InputError{fmt::format("{}: {}{}", faults.front().place, faults.front().message, more)};
  }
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
  return evaluation::check_knowledge(source_with(overlays));
}

evaluation::Run Engine::evaluate(std::span<const formats::ParsedCase> cases,
                                 const evaluation::EvaluateOptions& options) const {
  return evaluation::evaluate_diagnoses(cases, options, knowledge());
}

knowledge::Weights Engine::fit(std::span<const formats::ParsedCase> cases,
                               const evaluation::FitOptions& options) const {
  return evaluation::fit_weights(cases, options, knowledge());
}

std::vector<evaluation::SyntheticCase> Engine::generate(const evaluation::GenerateOptions& options) const {
  return evaluation::generate_cases(options, knowledge());
}

}  // namespace noso
