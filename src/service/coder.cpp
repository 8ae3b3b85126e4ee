#include "service/coder.h"

#include <fmt/format.h>

#include "llm/session.h"

namespace noso {

Coder::Coder(std::shared_ptr<const coding::Codebook> book, const knowledge::Language& language, const std::string& day)
    : book_{std::move(book)}, language_{&language}, day_{day} {
  const icd::CodeSet& codes = book_->codes;
  if (day >= codes.expires || day < codes.effective) {
    warnings_.push_back(fmt::format(
        "the {} release of ICD-10-CM was {} in force on {}; 'noso icd update' or 'noso icd import' adds the right one",
        codes.release, day < codes.effective ? "not yet" : "no longer", day));
  }
}

CodingRun Coder::dated(CodingRun run) const {
  run.date = day_;
  icd::append(run.coding.warnings, warnings_);
  return run;
}

CodingRun Coder::code(const Case& given, const CodingOptions& options, const Models& models,
                      const BatchProgress& on_batch) const {
  llm::Session session{models};
  return dated(coding::code_case(given, options, {*book_, *language_, session, on_batch}));
}

CodingRun Coder::rewind(const CodingRun& original, const Revision& revision, const Models& models,
                        const BatchProgress& on_batch) const {
  llm::Session session{models};
  return dated(coding::rewind(original, revision, {*book_, *language_, session, on_batch}));
}

evaluation::CodeRun Coder::evaluate(std::span<const formats::ParsedCase> cases,
                                    const evaluation::CodeEvaluateOptions& options, const Models& models) const {
  return evaluation::evaluate_codes(cases, options, book_->codes, models,
                                    [&](const Case& given, llm::Session& session) {
                                      return coding::code_case(given, options.coding, {*book_, *language_, session});
                                    });
}

evaluation::CodeRun Coder::score(const CodingRun& run, const std::vector<std::string>& expected) const {
  const formats::ParsedCase labelled{.given = {.id = run.coding.id, .passages = {{"text", run.note}}},
                                     .labels = {.codes = expected}};
  evaluation::CodeRun scored =
      evaluation::evaluate_codes({&labelled, 1}, {.coding = run.options, .threads = 1}, book_->codes, no_models(),
                                 [&](const Case&, llm::Session&) { return run; });
  scored.agent = run.coding.model.value_or(scored.agent);
  return scored;
}

}  // namespace noso
