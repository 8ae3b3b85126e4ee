#pragma once

#include <functional>

#include "coding/coder.h"
#include "evaluation/run.h"
#include "formats/parsed_case.h"
#include "llm/models.h"

namespace noso::evaluation {

enum class CodeMatch : std::uint8_t { exact, undershoot, overshoot, missed };
BOOST_DESCRIBE_ENUM(CodeMatch, exact, undershoot, overshoot, missed)

struct ExpectedCode {
  std::string code;
  CodeMatch match = CodeMatch::missed;
  std::optional<std::string>
      astray_at;                   // The batch that left its path; or "verifier", or "release" if that lacks the code
  std::vector<std::string> taken;  // What that batch selected instead
};
BOOST_DESCRIBE_STRUCT(ExpectedCode, (), (code, match, astray_at, taken))

struct CodeOutcome {
  std::string id;
  std::vector<ExpectedCode> expected;
  std::vector<std::string> given;
  std::vector<std::string> other;  // Given, and not expected
  std::optional<std::string> error;
};
BOOST_DESCRIBE_STRUCT(CodeOutcome, (), (id, expected, given, other, error))

struct CodeRun {
  int format = run_format;
  std::string release;
  std::vector<Metric> metrics;
  std::vector<CodeOutcome> cases;
  std::string agent = "none";  // The model that selected, and "zero-shot" if so
  Usage usage;                 // Of the first run of each case, without the judge
};
BOOST_DESCRIBE_STRUCT(CodeRun, (), (format, release, metrics, cases, agent, usage))

struct CodeEvaluateOptions {
  CodingOptions coding;
  std::size_t repeats = 1;  // Runs of each case, for consistency; the later ones bypass the cache
  std::size_t threads = 0;
  bool raw = false;  // Score the selector's own answer, before the verifier
};

// A case that fails counts as giving no code. Throws InputError if no case has expected codes.
CodeRun evaluate_codes(std::span<const formats::ParsedCase> cases, const CodeEvaluateOptions& options,
                       const icd::CodeSet& codes, const Models& models,
                       const std::function<CodingRun(const Case&, llm::Session&)>& code);

}  // namespace noso::evaluation
