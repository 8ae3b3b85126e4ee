#include "consult/verifier.h"

#include <fmt/format.h>

#include "clinical/strings.h"
#include "consult/lab_checks.h"
#include "consult/sources.h"

namespace noso::consult {
namespace {

using knowledge::Knowledge;

// Most probable first, leaving 5% for anything else.
void settle_probabilities(std::vector<CheckedHypothesis>& hypotheses, std::vector<std::string>& warnings) {
  constexpr double most = 0.95;
  const bool in_percent =
      std::ranges::any_of(hypotheses, [](const CheckedHypothesis& one) { return one.posterior_probability > 1; });
  double sum = 0;
  for (CheckedHypothesis& one : hypotheses)
    sum += one.posterior_probability = std::clamp(one.posterior_probability / (in_percent ? 100 : 1), 0.0, 1.0);
  if (in_percent) warnings.emplace_back("probabilities above 1 were read as percentages");
  for (const CheckedHypothesis& one : hypotheses) {
    if (sum > 0 && one.posterior_probability == 0)
      warnings.push_back(fmt::format("{} was given no probability above 0", one.name));
  }
  if (sum > 1.01)
    warnings.push_back(fmt::format("the probabilities summed to {:.0f}%, and were scaled down", 100 * sum));
  std::ranges::stable_sort(hypotheses, std::greater{}, &CheckedHypothesis::posterior_probability);
  std::size_t rank = 0;
  for (CheckedHypothesis& one : hypotheses) {
    one.posterior_probability *= most / std::max(sum, most);
    one.rank = ++rank;
  }
}

std::vector<Divergence> divergences(const CheckedClaims& checked, const Briefing& briefing,
                                    const Knowledge& knowledge) {
  std::vector<Divergence> flags;
  const std::vector<CheckedHypothesis>& claimed = checked.hypotheses;
  const auto is_listed = [&](const Hypothesis& own) {
    return std::ranges::any_of(claimed,
                               [&](const CheckedHypothesis& one) { return covers(one, own.disease, knowledge); });
  };
  if (!briefing.engine_hypotheses.empty()) {
    const Hypothesis& own = briefing.engine_hypotheses.front();
    const std::string leader = fmt::format("{} ({:.0f}%)", own.name, 100 * own.posterior_probability);
    if (!is_listed(own)) {
      flags.push_back(
          {DivergenceKind::engine_leader_omitted, fmt::format("the engine's leader, {}, is not listed", leader)});
    } else if (!covers(claimed.front(), own.disease, knowledge)) {
      flags.push_back({DivergenceKind::different_leader,
                       fmt::format("{} leads, where the engine puts {} first", claimed.front().name, leader)});
    }
  }
  if (!claimed.empty() && claimed.front().posterior_probability >= 0.5 &&
      claimed.front().engine_probability.value_or(1) < 0.01)
    flags.push_back(
        {DivergenceKind::unsupported_leader, fmt::format("the engine gives {} under 1%", claimed.front().name)});
  for (const Hypothesis& danger : briefing.cant_miss) {
    if (!is_listed(danger) && danger.posterior_probability >= 0.05)
      flags.push_back(
          {DivergenceKind::cant_miss_omitted, fmt::format("{} ({:.0f}%) must not be missed, and is not listed",
                                                          danger.name, 100 * danger.posterior_probability)});
  }
  for (const LabValue& lab : briefing.critical_labs) {
    if (std::ranges::count(checked.verification_result.lab_claim_checks, lab.test_name, &LabClaimCheck::test_name) == 0)
      flags.push_back(
          {DivergenceKind::critical_value_omitted, fmt::format("nothing is said of {}", describe_lab(lab))});
  }
  return flags;
}

}  // namespace

struct Verifier::Tally {
  std::span<const Article> articles;
  VerificationResult result;

  void doubt(const std::string& warning) { add_once(result.warnings, warning); }
  void refute(const std::string& warning) {
    result.inconsistencies_found += contains(result.warnings, warning) ? 0U : 1U;
    result.overall_consistent = false;
    doubt(warning);
  }
};

Verifier::Verifier(const Case& given, UnitSystem units, const Knowledge& knowledge,
                   const knowledge::LabelMatcher& names, const Case* fuller)
    : knowledge_{&knowledge},
      names_{&names},
      note_{lower(note_of(given))},
      facts_{given, units, knowledge},
      fuller_{fuller == nullptr ? nullptr : std::make_unique<const inference::CaseFacts>(*fuller, units, knowledge)},
      scores_{fuller_ ? fuller_->picture : facts_.picture, knowledge, knowledge.weights} {}

Grounding Verifier::grounding_of(const std::string& finding, const inference::CaseFacts& said,
                                 const inference::Picture& picture) const {
  // The vocabulary's own name of a finding needs no reading.
  const bool is_denied = finding.starts_with("no ");
  if (const Id id = knowledge_->finding_names.find(finding.substr(is_denied ? 3 : 0));
      id != no_id && picture.statuses[id] == (is_denied ? Status::absent : Status::present))
    return Grounding::confirmed;
  bool is_known = false;
  bool agrees = false;
  for (const inference::Observation& one : said.picture.observations) {
    if (one.origin > inference::Origin::stated || one.status == Status::uncertain || one.contradicted ||
        knowledge_->findings[one.finding].is_modifier)
      continue;
    const auto status = picture.statuses[one.finding];
    // A value in the claim is judged by an adult's range, which may not be this patient's.
    if (status && status != Status::uncertain && status != one.status && one.origin == inference::Origin::stated)
      return Grounding::contradicted;
    is_known = true;
    agrees |= status == one.status;
  }
  if (agrees) return Grounding::confirmed;
  const bool is_quoted = trim(finding).size() > 3 && note_.find(lower(trim(finding))) != std::string::npos;
  return is_known && !is_quoted ? Grounding::not_found : Grounding::unchecked;
}

CheckedEvidence Verifier::check_evidence(const ClaimedEvidence& claimed, const ClaimedDisease& disease, Id condition,
                                         Tally& tally) const {
  const inference::CaseFacts said{claimed.finding, *knowledge_};
  CheckedEvidence evidence{claimed.finding, claimed.supports, grounding_of(claimed.finding, said, facts_.picture)};
  if (evidence.grounding == Grounding::not_found && fuller_ &&
      grounding_of(claimed.finding, said, fuller_->picture) == Grounding::confirmed)
    evidence.grounding = Grounding::unchecked;
  if (evidence.grounding == Grounding::contradicted)
    tally.refute(fmt::format("the case contradicts '{}'", claimed.finding));
  if (evidence.grounding == Grounding::not_found)
    tally.doubt(fmt::format("'{}' was not found in the case", claimed.finding));
  if (!claimed.likelihood_ratio) return evidence;
  LRSourceCheck check =
      check_ratio(claimed, said.reading.mentions, condition == no_id ? no_id : knowledge_->findings[condition].disease,
                  tally.articles, *knowledge_);
  check.disease = disease.disease;
  evidence.likelihood_ratio = check.lr_value;
  evidence.source = check.citation;
  if (check.capped)
    tally.doubt(fmt::format("the ratio of {} for '{}' in {} {}, and was capped at {}",
                            format_number(check.claimed_value), claimed.finding, disease.disease,
                            check.citation.empty() ? "has no confirmed source" : "exceeds the published one",
                            format_number(check.lr_value, 3)));
  tally.result.lr_source_checks.push_back(std::move(check));
  return evidence;
}

CheckedHypothesis Verifier::check_disease(const ClaimedDisease& claimed, Tally& tally) const {
  CheckedHypothesis hypothesis{.name = claimed.disease, .posterior_probability = claimed.probability};
  const Id condition = names_->condition_named(claimed.disease);
  for (const ClaimedEvidence& evidence : claimed.evidence)
    hypothesis.evidence.push_back(check_evidence(evidence, claimed, condition, tally));
  if (condition == no_id) {
    tally.doubt(fmt::format("the knowledge base lacks '{}', so the engine cannot weigh it", claimed.disease));
    return hypothesis;
  }
  hypothesis.disease = knowledge_->findings[condition].name;
  hypothesis.engine_probability = 0;
  std::size_t rank = 0;
  for (const Id id : scores_.ranked(knowledge_->diseases.size())) {
    ++rank;
    if (!knowledge_->is_a(knowledge_->diseases[id].finding, condition)) continue;
    hypothesis.engine_rank = hypothesis.engine_rank.value_or(rank);
    *hypothesis.engine_probability += scores_.probabilities()[id];
  }
  const Id disease = knowledge_->findings[condition].disease;
  const auto sex = facts_.picture.patient.sex;
  if (disease != no_id && sex.value_or(Sex::other) != Sex::other &&
      knowledge_->diseases[disease].female_share == (sex == Sex::male ? 1 : 0))
    tally.refute(fmt::format("{} does not occur in the patient's sex", claimed.disease));
  return hypothesis;
}

CheckedClaims Verifier::check(const Claims& claims, const Briefing& briefing, std::span<const Article> articles) const {
  Tally tally{articles};
  for (const LabClaim& claim : claims.lab_claims) {
    for (LabClaimCheck& check : check_lab_claim(claim, facts_, *knowledge_)) {
      if (!check.consistent) tally.refute(fmt::format("'{}': {}", check.claim, *check.discrepancy));
      tally.result.lab_claim_checks.push_back(std::move(check));
    }
  }
  CheckedClaims checked;
  for (const ClaimedDisease& claimed : claims.differential) {
    const auto is_same = [&](const CheckedHypothesis& one) { return lower(one.name) == lower(claimed.disease); };
    std::ranges::any_of(checked.hypotheses, is_same)
        ? tally.doubt(fmt::format("{} is listed again, which was passed over", claimed.disease))
        : checked.hypotheses.push_back(check_disease(claimed, tally));
  }
  settle_probabilities(checked.hypotheses, tally.result.warnings);
  for (const std::string& pmid : pmids_in(claims)) {
    const CitationStatus status =
        tally.result.citation_checks.emplace_back(check_citation(pmid, articles, *knowledge_)).status;
    if (status >= CitationStatus::retracted)
      tally.refute(
          fmt::format("PMID {} {}", pmid,
                      status == CitationStatus::retracted ? "is retracted" : "is cited, but was never retrieved"));
  }
  checked.verification_result = std::move(tally.result);
  if (!claims.differential.empty() || !claims.summary.empty())
    checked.divergence_flags = divergences(checked, briefing, *knowledge_);
  return checked;
}

bool covers(const CheckedHypothesis& hypothesis, const std::string& disease_key, const Knowledge& knowledge) {
  if (!hypothesis.disease) return false;
  const Id one = knowledge.finding_names.find(*hypothesis.disease);
  const Id other = knowledge.finding_names.find(disease_key);
  return one != no_id && other != no_id && (knowledge.is_a(one, other) || knowledge.is_a(other, one));
}

}  // namespace noso::consult
