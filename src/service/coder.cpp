#include "service/coder.h"

#include <fmt/format.h>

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

CodingRun Coder::code(const Case& given, const CodingOptions& options) const {
  CodingRun run = coding::code_case(given, options, *book_, *language_);
  run.date = day_;
  icd::append(run.coding.warnings, warnings_);
  return run;
}

CodingRun Coder::rewind(const CodingRun& original, const std::string& batch_id,
                        std::span<const std::string> selected) const {
  CodingRun fork = coding::rewind(original, batch_id, selected, *book_, *language_);
  fork.date = day_;
  icd::append(fork.coding.warnings, warnings_);
  return fork;
}

evaluation::CodeRun Coder::evaluate(std::span<const formats::ParsedCase> cases,
                                    const evaluation::CodeEvaluateOptions& options) const {
  return evaluation::evaluate_codes(cases, options, book_->codes,
                                    [&](const Case& given) { return code(given, options.coding); });
}

}  // namespace noso
