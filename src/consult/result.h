#pragma once

#include "clinical/briefing.h"
#include "clinical/members.h"
#include "consult/claims.h"
#include "consult/pubmed.h"

namespace noso {

struct IntakeFinding {
  std::string finding;
  Status status = Status::present;
  std::string quote;
  std::optional<std::string> rejection;  // Why it was not added to the case
};
BOOST_DESCRIBE_STRUCT(IntakeFinding, (), (finding, status, quote, rejection))

struct LiteratureFinding {
  std::string finding_description;
  std::string source;
  EvidenceQuality quality = EvidenceQuality::low;
  std::optional<double> reported_lr_positive;
  std::optional<double> reported_lr_negative;
  std::vector<std::string> relevant_diseases;
  std::optional<std::string> supports_disease;
  std::optional<std::string> opposes_disease;
  std::string raw_text;  // Word for word from the abstract; empty for the knowledge base's own figures
};
BOOST_DESCRIBE_STRUCT(LiteratureFinding, (),
                      (finding_description, source, quality, reported_lr_positive, reported_lr_negative,
                       relevant_diseases, supports_disease, opposes_disease, raw_text))

enum class Bias : std::uint8_t { anchoring, premature_closure, confirmation };
BOOST_DESCRIBE_ENUM(Bias, anchoring, premature_closure, confirmation)

struct Challenge {
  std::vector<std::string> objections;
  std::vector<Bias> biases;
  std::vector<std::string> alternatives;
  std::string reflection;
  bool blocks = false;
};
BOOST_DESCRIBE_STRUCT(Challenge, (), (objections, biases, alternatives, reflection, blocks))

struct ConvergenceMetrics {
  double entropy = 0;  // bits
  double gini = 0;
  double hhi = 0;
  double top_prob = 0;
  std::size_t stable_count = 0;
  std::optional<double> entropy_delta;
};
BOOST_DESCRIBE_STRUCT(ConvergenceMetrics, (), (entropy, gini, hhi, top_prob, stable_count, entropy_delta))

struct LoopIteration : CheckedClaims {
  std::size_t iteration = 0;
  std::vector<Claims> passes;  // The diagnostician's own answers, of which the last was checked
  std::optional<Challenge> challenge;
  bool blocked = false;
  bool widened = false;
  ConvergenceMetrics metrics;
};
BOOST_DESCRIBE_STRUCT(LoopIteration, (CheckedClaims), (iteration, passes, challenge, blocked, widened, metrics))

inline constexpr std::size_t most_iterations = 5;

// The engine's briefing, and beside it the team's last differential as it was checked.
struct Consultation : Briefing, CheckedClaims {
  Keyed<std::string> agents;  // Each role's model, or "none"
  std::vector<IntakeFinding> intake_findings;
  std::vector<LiteratureFinding> literature_findings;
  std::vector<std::string> literature_queries;
  std::vector<Article> articles;
  std::string summary;
  std::vector<std::string> recommended_tests;
  std::vector<std::string> knowledge_gaps;
  std::vector<LoopIteration> iterations;
  bool converged = false;
  std::string convergence_reason;
  bool should_widen_search = false;
  std::vector<std::string> reasoning_trace;
  std::vector<std::string> errors;
  bool finished = false;  // Else it is under way, or the last of `errors` ended it
  Usage usage;
  std::optional<std::string> run;
  std::optional<std::string> forked_from;
};
BOOST_DESCRIBE_STRUCT(Consultation, (Briefing, CheckedClaims),
                      (agents, intake_findings, literature_findings, literature_queries, articles, summary,
                       recommended_tests, knowledge_gaps, iterations, converged, convergence_reason,
                       should_widen_search, reasoning_trace, errors, finished, usage, run, forked_from))

// A model's failure leaves the engine's own part whole.
struct FailedConsultation : Consultation {
  std::string error;
};
BOOST_DESCRIBE_STRUCT(FailedConsultation, (Consultation), (error))

struct ConsultOptions {
  UnitSystem units = UnitSystem::unknown;
  std::size_t top = 10;
  bool literature = false;  // Search PubMed
};
BOOST_DESCRIBE_STRUCT(ConsultOptions, (), (units, top, literature))

// All that it takes to show a consultation again, or to resume it.
struct ConsultationRun {
  Case given;
  ConsultOptions options;
  Keyed<ModelChoice> models;
  Consultation consultation;
};
BOOST_DESCRIBE_STRUCT(ConsultationRun, (), (given, options, models, consultation))

}  // namespace noso
