#include "service/consultant.h"

#include <fmt/format.h>

#include "clinical/limits.h"
#include "consult/sources.h"
#include "consult/verifier.h"
#include "formats/json_pieces.h"
#include "formats/json_reader.h"
#include "inference/diagnose.h"
#include "llm/session.h"
#include "serial/checked.h"

namespace noso {

Consultant::Consultant(const knowledge::Knowledge& knowledge, const LiteratureSettings& literature)
    : knowledge_{&knowledge}, names_{knowledge}, pubmed_{std::make_unique<consult::PubMed>(literature)} {}

ConsultationRun Consultant::consult(const Case& given, const ConsultOptions& options, const Models& models,
                                    const Progress& on_progress) const {
  llm::Session session{models};
  return consult::consult(given, options, {*knowledge_, names_, *pubmed_, session, on_progress});
}

ConsultationRun Consultant::resume(const ConsultationRun& earlier, const Case& news, const Models& models,
                                   const Progress& on_progress) const {
  llm::Session session{models};
  return consult::consult(followed_up(earlier.given, news), earlier.options,
                          {*knowledge_, names_, *pubmed_, session, on_progress}, &earlier.consultation);
}

CheckedClaims Consultant::verify(const Case& given, const Claims& claims, const ConsultOptions& options) const {
  std::vector<Article> articles;
  std::string outage;
  try {
    if (options.literature) articles = pubmed_->fetch(consult::pmids_in(claims), {});
  } catch (const consult::LiteratureError& error) {
    outage = fmt::format("PubMed was out of reach ({}), so no citation could be confirmed", error.what());
  }
  const Briefing briefing =
      inference::diagnose(given, {.until = Step::differential, .units = options.units}, *knowledge_);
  CheckedClaims checked =
      consult::Verifier{given, options.units, *knowledge_, names_}.check(claims, briefing, articles);
  if (!outage.empty()) checked.verification_result.warnings.push_back(outage);
  return checked;
}

evaluation::Run Consultant::evaluate(std::span<const formats::ParsedCase> cases,
                                     const evaluation::EvaluateOptions& options, const ConsultOptions& consulting,
                                     const Models& models) const {
  return evaluation::evaluate_consultations(
      cases, options, *knowledge_, models, [&](const Case& given, llm::Session& session) {
        return consult::consult(given, consulting, {*knowledge_, names_, *pubmed_, session}).consultation;
      });
}

Claims parse_claims(const std::string& json, const std::string& name) {
  limits::check_size(json.size(), limits::small_file_bytes, name + ": it");
  const std::string bare = formats::bare_json(json);
  boost::json::value value = formats::parse_json({.text = bare.empty() ? json : bare, .file = name});
  Claims claims;
  try {
    claims = serial::read_checked<Claims>(std::move(value));
  } catch (const InputError& error) {
    throw InputError{fmt::format("{}: {}", name, error.what())};
  }
  require_claims(claims, name);
  return claims;
}

void require_claims(const Claims& claims, const std::string& name) {
  if (claims.lab_claims.empty() && claims.differential.empty() && consult::pmids_in(claims).empty())
    throw InputError{name + ": it has no lab_claims, differential or PMID to verify"};
}

}  // namespace noso
