#pragma once

#include "coding/coder.h"
#include "coding/search.h"
#include "evaluation/code_run.h"
#include "service/models.h"
#include "service/releases.h"

namespace noso {

// The operations on one release of ICD-10-CM. `Engine::coder` makes one, and must outlive it. Threads may share it.
class Coder {
 public:
  Coder(std::shared_ptr<const coding::Codebook> book, const knowledge::Language& language, const std::string& day);

  // That the release was not the one in force on the day, if so.
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

  // With a model, these throw ModelError where it gives no answer.
  [[nodiscard]] CodingRun code(const Case& given, const CodingOptions& options = {}, const Models& models = no_models(),
                               const BatchProgress& on_batch = {}) const;
  [[nodiscard]] CodingRun rewind(const CodingRun& original, const Revision& revision,
                                 const Models& models = no_models(), const BatchProgress& on_batch = {}) const;
  [[nodiscard]] evaluation::CodeRun evaluate(std::span<const formats::ParsedCase> cases,
                                             const evaluation::CodeEvaluateOptions& options = {},
                                             const Models& models = no_models()) const;

  // Scores one run as `evaluate` would.
  [[nodiscard]] evaluation::CodeRun score(const CodingRun& run, const std::vector<std::string>& expected) const;

  [[nodiscard]] CodeTree tree(std::span<const std::string> codes) const { return icd::tree_of(codes, book_->codes); }
  [[nodiscard]] CodeDescription describe(std::string_view code) const { return icd::describe(code, book_->codes); }
  [[nodiscard]] CodeValidation validate(std::span<const std::string> codes) const {
    return icd::validate(codes, book_->codes);
  }
  [[nodiscard]] std::vector<CodeHit> search(std::string_view query, std::size_t most = 20) const {
    return coding::search_codes(query, most, *book_);
  }

 private:
  [[nodiscard]] CodingRun dated(CodingRun run) const;

  std::shared_ptr<const coding::Codebook> book_;
  const knowledge::Language* language_;
  std::string day_;
  std::vector<std::string> warnings_;
};

}  // namespace noso
