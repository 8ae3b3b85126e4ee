#pragma once

#include "clinical/lab_value.h"

// What a model says of a case, and what the engine finds when it checks.
namespace noso {

// With no `test_name`, the words of `claim` are read.
struct LabClaim {
  std::string test_name;
  std::string interpretation;  // low, normal, high or critical, or another word for one
  std::optional<double> value;
  std::string claim;
};
BOOST_DESCRIBE_STRUCT(LabClaim, (), (test_name, interpretation, value, claim))

struct ClaimedEvidence {
  std::string finding;
  bool supports = true;
  std::optional<double> likelihood_ratio;
  std::string source;
};
BOOST_DESCRIBE_STRUCT(ClaimedEvidence, (), (finding, supports, likelihood_ratio, source))

struct ClaimedDisease {
  std::string disease;
  double probability = 0;
  std::vector<ClaimedEvidence> evidence;
};
BOOST_DESCRIBE_STRUCT(ClaimedDisease, (), (disease, probability, evidence))

struct Claims {
  std::vector<LabClaim> lab_claims;
  std::vector<ClaimedDisease> differential;
  std::vector<std::string> recommended_tests;
  std::vector<std::string> knowledge_gaps;
  std::string summary;
  std::vector<std::string> citations;  // Beside those within the other texts
};
BOOST_DESCRIBE_STRUCT(Claims, (), (lab_claims, differential, recommended_tests, knowledge_gaps, summary, citations))

struct LabClaimCheck {
  std::string claim;
  std::string test_name;
  std::string llm_interpretation;
  std::optional<double> engine_z_score;
  std::optional<Severity> engine_severity;
  bool consistent = false;
  std::optional<std::string> discrepancy;
};
BOOST_DESCRIBE_STRUCT(LabClaimCheck, (),
                      (claim, test_name, llm_interpretation, engine_z_score, engine_severity, consistent, discrepancy))

enum class RatioSource : std::uint8_t { curated, literature, llm_estimated };
BOOST_DESCRIBE_ENUM(RatioSource, curated, literature, llm_estimated)

struct LRSourceCheck {
  std::string finding;
  std::string disease;
  double lr_value = 1;  // After any cap
  double claimed_value = 1;
  RatioSource source = RatioSource::llm_estimated;
  std::string citation;
  bool capped = false;
};
BOOST_DESCRIBE_STRUCT(LRSourceCheck, (), (finding, disease, lr_value, claimed_value, source, citation, capped))

enum class CitationStatus : std::uint8_t { retrieved, in_knowledge, retracted, not_retrieved };
BOOST_DESCRIBE_ENUM(CitationStatus, retrieved, in_knowledge, retracted, not_retrieved)

struct CitationCheck {
  std::string pmid;
  CitationStatus status = CitationStatus::not_retrieved;
};
BOOST_DESCRIBE_STRUCT(CitationCheck, (), (pmid, status))

struct VerificationResult {
  std::vector<LabClaimCheck> lab_claim_checks;
  std::vector<LRSourceCheck> lr_source_checks;
  std::vector<CitationCheck> citation_checks;
  std::size_t inconsistencies_found = 0;
  std::vector<std::string> warnings;  // Each inconsistency, and what could not be confirmed
  bool overall_consistent = true;
};
BOOST_DESCRIBE_STRUCT(VerificationResult, (),
                      (lab_claim_checks, lr_source_checks, citation_checks, inconsistencies_found, warnings,
                       overall_consistent))

// Whether the case has a finding. It is unchecked if the engine has no word for it, or only a model read it there.
enum class Grounding : std::uint8_t { confirmed, contradicted, not_found, unchecked };
BOOST_DESCRIBE_ENUM(Grounding, confirmed, contradicted, not_found, unchecked)

struct CheckedEvidence {
  std::string finding;
  bool supports = true;
  Grounding grounding = Grounding::unchecked;
  std::optional<double> likelihood_ratio;  // After any cap
  std::string source;                      // Only one that was confirmed
};
BOOST_DESCRIBE_STRUCT(CheckedEvidence, (), (finding, supports, grounding, likelihood_ratio, source))

struct CheckedHypothesis {
  std::string name;                    // As it was written
  std::optional<std::string> disease;  // The key of that disease or family, if the knowledge base has it
  std::size_t rank = 0;
  double posterior_probability = 0;  // The claimant's own, scaled to leave 5% for anything else
  std::optional<std::size_t> engine_rank;
  std::optional<double> engine_probability;
  std::vector<CheckedEvidence> evidence;
  std::size_t iteration_added = 1;
  std::size_t iterations_stable = 1;  // At this rank
};
BOOST_DESCRIBE_STRUCT(CheckedHypothesis, (),
                      (name, disease, rank, posterior_probability, engine_rank, engine_probability, evidence,
                       iteration_added, iterations_stable))

enum class DivergenceKind : std::uint8_t {
  different_leader,
  unsupported_leader,
  engine_leader_omitted,
  cant_miss_omitted,
  critical_value_omitted
};
BOOST_DESCRIBE_ENUM(DivergenceKind, different_leader, unsupported_leader, engine_leader_omitted, cant_miss_omitted,
                    critical_value_omitted)

struct Divergence {
  DivergenceKind kind = DivergenceKind::different_leader;
  std::string message;
};
BOOST_DESCRIBE_STRUCT(Divergence, (), (kind, message))

struct CheckedClaims {
  std::vector<CheckedHypothesis> hypotheses;
  VerificationResult verification_result;
  std::vector<Divergence> divergence_flags;
};
BOOST_DESCRIBE_STRUCT(CheckedClaims, (), (hypotheses, verification_result, divergence_flags))

}  // namespace noso
