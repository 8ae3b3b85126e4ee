#include "inference/explain.h"

#include <fmt/format.h>

#include <boost/container/small_vector.hpp>
#include <cmath>

#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "stats/probability.h"

namespace noso::inference {
namespace {

using knowledge::Knowledge;

constexpr std::string_view estimated = "model-written estimate";
constexpr std::string_view fitted = "fitted weight";
constexpr double negligible = 0.005;

void add(Hypothesis& hypothesis, Evidence evidence) {
  if (std::abs(evidence.log_ratio) < negligible) return;
  evidence.supports = evidence.log_ratio > 0;
  (evidence.supports ? hypothesis.evidence_for : hypothesis.evidence_against).push_back(std::move(evidence));
}

Evidence evidence_of(const Term& term, const Scores& scores, const Picture& picture, const Knowledge& knowledge) {
  const Observation& observation = picture.observations[term.observation];
  const knowledge::FindingEntry& finding = knowledge.findings[term.finding];
  Evidence evidence;
  evidence.finding = finding.label;
  evidence.finding_type = finding.type;
  evidence.kind = term.kind;
  evidence.strength = std::min(1.0, strength_of(observation, knowledge, knowledge.weights));
  evidence.likelihood_ratio = std::exp(term.log_ratio);
  evidence.log_ratio = term.value * scores.sharpness();
  evidence.reasoning = observation.reason;
  evidence.source = term.link == no_id ? fitted : estimated;
  const Id published = term.link == no_id ? no_id : knowledge.links[term.link].published;
  if (published == no_id || term.kind == EvidenceKind::against) return evidence;
  const knowledge::Published& figures = knowledge.published[published];
  if (const auto ratio = term.kind == EvidenceKind::absent ? figures.lr_negative : figures.lr_positive) {
    evidence.source = fmt::format("published ratio {} ({}), blended with a {}", format_number(*ratio, 2),
                                  figures.citation(), estimated);
    evidence.quality = EvidenceQuality::moderate;
  }
  return evidence;
}

// The words of the note that weigh most in a disease's description.
std::string shared_words(Id disease, const Picture& picture, const Knowledge& knowledge) {
  std::vector<std::pair<double, std::string_view>> shared;
  for (const text::NoteWord& word : picture.words) {
    const auto& overlaps = knowledge.language.words[word.word].overlaps;
    const auto* const found = std::ranges::lower_bound(overlaps, disease, {}, &knowledge::Overlap::disease);
    if (found != overlaps.end() && found->disease == disease)
      shared.emplace_back(-overlap_of(word, *found, knowledge.weights), word.text);
  }
  std::ranges::sort(shared);
  keep_first(shared, 8);
  std::vector<std::string> texts;
  for (const auto& [weight, text] : shared) add_once(texts, std::string{text});
  return join(texts);
}

std::string usual_ages(const knowledge::Disease& disease) {
  const auto whole = [](double value) { return std::lrint(value); };
  return disease.oldest >= 3 ? fmt::format("usually {} to {} years", whole(disease.youngest), whole(disease.oldest))
                             : fmt::format("usually {} to {} weeks old", whole(disease.youngest * 52),
                                           whole(std::ceil(disease.oldest * 52)));
}

void add_general_terms(Hypothesis& hypothesis, Id id, const Scores& scores, const Picture& picture,
                       const Knowledge& knowledge) {
  const knowledge::Disease& disease = knowledge.diseases[id];
  const Scores::Parts& parts = scores.parts(id);
  const PriorTerms prior = Prior{picture, knowledge, knowledge.weights}.terms(id);
  // A reason is put into words only for a term that is shown.
  const auto general = [&](EvidenceKind kind, const char* label, double value, std::string_view source,
                           const auto& reasoning) {
    const double log_ratio = value * scores.sharpness();
    if (std::abs(log_ratio) < negligible) return;
    add(hypothesis, {label, FindingType::history, kind, true, 1, std::exp(log_ratio), log_ratio, std::string{source},
                     EvidenceQuality::low, reasoning()});
  };
  const auto no_reason = [] { return std::string{}; };
  general(EvidenceKind::generality, "a general entry, whose subtypes are scored apart", prior.generality, fitted,
          no_reason);
  general(EvidenceKind::age, "age", prior.age, estimated, [&] { return usual_ages(disease); });
  general(EvidenceKind::sex, "sex", prior.sex, estimated,
          [&] { return fmt::format("{}% are female", std::lrint(disease.female_share * 100)); });
  general(EvidenceKind::course, "length of illness", prior.course, estimated, [&] {
    std::vector<std::string> courses;
    for (const knowledge::Course course : disease.course) courses.emplace_back(name_of(course));
    return "usually " + join(courses, " or ");
  });
  general(EvidenceKind::setting, "setting not stated", prior.setting, fitted, [&] {
    std::vector<std::string> needs;
    for (const Id setting : disease.needs) needs.push_back(knowledge.findings[setting].label);
    return "needs " + join(needs, " or ");
  });
  general(EvidenceKind::unmentioned, "usual findings not mentioned", parts.unmentioned, fitted, no_reason);
  general(EvidenceKind::word_overlap, "words shared with its description", parts.word_overlap, fitted,
          [&] { return shared_words(id, picture, knowledge); });
  general(EvidenceKind::complaint, "fit to the chief complaint", parts.complaint, fitted, no_reason);
}

void sort_evidence(Hypothesis& hypothesis) {
  std::ranges::stable_sort(hypothesis.evidence_for, std::greater{}, &Evidence::log_ratio);
  std::ranges::stable_sort(hypothesis.evidence_against, {}, &Evidence::log_ratio);
}

}  // namespace

std::vector<Id> unexplained_by(Id disease, const Scores& scores, const Picture& picture, const Knowledge& knowledge) {
  std::vector<bool> accounted(picture.observations.size());
  boost::container::small_vector<std::size_t, 64> used_bases;
  for (const Term& term : scores.terms(disease)) {
    if (term.log_ratio < 0 || term.kind == EvidenceKind::absent || term.kind == EvidenceKind::partial) continue;
    accounted[term.observation] = true;
    for (const Basis& basis : picture.observations[term.observation].bases) used_bases.push_back(basis.index);
  }
  std::vector<Id> parents;
  parents.reserve(picture.observations.size());
  for (const Observation& observation : picture.observations) {
    if (observation.is_sure()) append_all(parents, knowledge.findings[observation.finding].ancestors);
  }
  std::vector<Id> left;
  for (Id id = 0; id < accounted.size(); ++id) {
    const Observation& observation = picture.observations[id];
    if (accounted[id] || !observation.is_sure() || observation.past || observation.explained) continue;
    const knowledge::FindingEntry& finding = knowledge.findings[observation.finding];
    if (finding.type == FindingType::history || finding.is_modifier) continue;
    // Another reading of words or results that are accounted for is no new fact.
    const bool rereads = !observation.bases.empty() && std::ranges::all_of(observation.bases, [&](const Basis& basis) {
      return contains(used_bases, basis.index);
    });
    if (!rereads && !contains(parents, observation.finding)) left.push_back(id);
  }
  return left;
}

Hypothesis explain(Id disease, const Scores& scores, const Picture& picture, const Knowledge& knowledge) {
  const knowledge::Disease& entry = knowledge.diseases[disease];
  Hypothesis hypothesis;
  hypothesis.disease = entry.key;
  hypothesis.name = entry.name;
  hypothesis.icd10 = entry.icd10;
  hypothesis.importance = entry.importance;
  hypothesis.prior_probability = entry.prevalence;
  hypothesis.posterior_probability = hypothesis.safety_probability = scores.probabilities()[disease];
  hypothesis.log_odds = stats::log_odds(hypothesis.posterior_probability);
  constexpr std::size_t usual_terms = 8;
  hypothesis.evidence_for.reserve(usual_terms);
  hypothesis.evidence_against.reserve(usual_terms);
  for (const Term& term : scores.terms(disease)) {
    if (term.value != 0) add(hypothesis, evidence_of(term, scores, picture, knowledge));
  }
  add_general_terms(hypothesis, disease, scores, picture, knowledge);
  sort_evidence(hypothesis);
  for (const Evidence& evidence : hypothesis.evidence_for) {
    const bool is_finding = evidence.kind == EvidenceKind::present || evidence.kind == EvidenceKind::risk_factor;
    if (is_finding) add_once(hypothesis.key_findings, evidence.finding);
    if (evidence.kind == EvidenceKind::named) hypothesis.key_findings.emplace_back("named in the case");
  }
  keep_first(hypothesis.key_findings, 4);
  for (const Id id : unexplained_by(disease, scores, picture, knowledge)) {
    hypothesis.orphan_findings.push_back(knowledge.findings[picture.observations[id].finding].label);
  }
  return hypothesis;
}

void add_prevalence(Hypothesis& hypothesis, Id disease, const Scores& scores, const Knowledge& knowledge) {
  const double log_ratio = scores.prevalence_term(knowledge.occurrences[disease]);
  add(hypothesis,
      {"prevalence", FindingType::history, EvidenceKind::prevalence, true, 1, std::exp(log_ratio), log_ratio,
       std::string{estimated}, EvidenceQuality::low,
       fmt::format("1 in {}, against a middling 1 in 400", format_number(1 / hypothesis.prior_probability))});
  sort_evidence(hypothesis);
}

}  // namespace noso::inference
