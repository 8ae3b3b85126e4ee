#pragma once

#include <memory>

#include "clinical/briefing.h"
#include "consult/claims.h"
#include "consult/pubmed.h"
#include "inference/case_facts.h"
#include "inference/scores.h"
#include "knowledge/label_matcher.h"

namespace noso::consult {

// Checks claims against one case, as the engine reads it without any model's help. What it is given must outlive it.
class Verifier {
 public:
  // `fuller` is the case with the findings of a model's intake. They count in the engine's probabilities, as in its
  // briefing, but confirm no claim.
  Verifier(const Case& given, UnitSystem units, const knowledge::Knowledge& knowledge,
           const knowledge::LabelMatcher& names, const Case* fuller = nullptr);

  // `articles` are those that were really retrieved.
  [[nodiscard]] CheckedClaims check(const Claims& claims, const Briefing& briefing,
                                    std::span<const Article> articles) const;

 private:
  struct Tally;

  [[nodiscard]] Grounding grounding_of(const std::string& finding, const inference::CaseFacts& said,
                                       const inference::Picture& picture) const;
  [[nodiscard]] CheckedEvidence check_evidence(const ClaimedEvidence& claimed, const ClaimedDisease& disease,
                                               Id condition, Tally& tally) const;
  [[nodiscard]] CheckedHypothesis check_disease(const ClaimedDisease& claimed, Tally& tally) const;

  const knowledge::Knowledge* knowledge_;
  const knowledge::LabelMatcher* names_;
  std::string note_;  // In lower case
  inference::CaseFacts facts_;
  std::unique_ptr<const inference::CaseFacts> fuller_;
  inference::Scores scores_;
};

// Whether the hypothesis is that disease, or a kind or a parent of it.
bool covers(const CheckedHypothesis& hypothesis, const std::string& disease_key, const knowledge::Knowledge& knowledge);

}  // namespace noso::consult
