#include "inference/differential.h"

#include <map>

#include "clinical/strings.h"
#include "inference/explain.h"
#include "stats/probability.h"

namespace noso::inference {
namespace {

using knowledge::Knowledge;

constexpr std::size_t considered = 40;
constexpr double least_plausible = 0.005;

double floor_for(int importance) {
  constexpr std::array floors{0.0, 0.0, 0.0, 0.02, 0.05, 0.08};
  return floors.at(static_cast<std::size_t>(importance));
}

// One common symptom makes nothing plausible: it takes two findings, or real probability.
bool is_plausible(Id disease, const Scores& scores, const Knowledge& knowledge) {
  const auto findings = std::ranges::count_if(
      scores.terms(disease), [](const Term& term) { return term.value > 0.5 && term.kind != EvidenceKind::partial; });
  if (findings < 2) return scores.probabilities()[disease] >= 10 * least_plausible;
  // A common killer is worth ruling out at odds where a rare one is not.
  const bool common_killer =
      knowledge.diseases[disease].importance == 5 && knowledge.diseases[disease].prevalence > 1.0 / 5000;
  return scores.probabilities()[disease] >= (common_killer ? least_plausible / 20 : least_plausible);
}

Hypothesis ranked_hypothesis(Id disease, std::size_t rank, const Scores& scores, const Picture& picture,
                             const Knowledge& knowledge) {
  Hypothesis hypothesis = explain(disease, scores, picture, knowledge);
  hypothesis.rank = rank;
  const bool plausible = is_plausible(disease, scores, knowledge);
  if (plausible)
    hypothesis.safety_probability = std::max(hypothesis.posterior_probability, floor_for(hypothesis.importance));
  if (hypothesis.prior_probability < 1.0 / 10000) hypothesis.category = HypothesisCategory::rare_but_fits;
  if (plausible && hypothesis.importance >= 4) hypothesis.category = HypothesisCategory::cant_miss;
  if (rank == 1) hypothesis.category = HypothesisCategory::most_likely;
  return hypothesis;
}

std::vector<DiseaseFamily> families_of(std::span<const Id> listed, const Scores& scores, const Knowledge& knowledge) {
  std::map<Id, DiseaseFamily> by_finding;
  for (const Id id : listed) {
    const knowledge::Disease& disease = knowledge.diseases[id];
    if (scores.probabilities()[id] < 0.01) continue;
    std::vector<Id> kinds = knowledge.findings[disease.finding].ancestors;
    kinds.push_back(disease.finding);
    for (const Id kind : kinds) {
      DiseaseFamily& family = by_finding[kind];
      family.family = knowledge.findings[kind].name;
      family.name = knowledge.findings[kind].label;
      family.posterior_probability += scores.probabilities()[id];
      family.members.push_back(disease.key);
    }
  }
  std::vector<DiseaseFamily> families;
  for (const auto& [finding, family] : by_finding) {
    const bool has_closer_kind = std::ranges::any_of(by_finding, [&, id = finding, &own = family](const auto& other) {
      return other.first != id && knowledge.is_a(other.first, id) && other.second.members == own.members;
    });
    if (family.members.size() > 1 && !has_closer_kind) families.push_back(family);
  }
  std::ranges::stable_sort(families, std::greater{}, &DiseaseFamily::posterior_probability);
  return families;
}

double probability_with_kin(Id disease, const Scores& scores, const Knowledge& knowledge) {
  double sum = 0;
  for (const Id other : scores.ranked(considered))
    sum += knowledge.are_related(disease, other) ? scores.probabilities()[other] : 0;
  return sum;
}

// Labs alone may show hyperthyroidism and not which kind, so an unsure subtype gives way to its parent.
Id as_far_as_shown(Id disease, const Scores& scores, const Knowledge& knowledge) {
  if (scores.probabilities()[disease] >= 0.5) return disease;
  for (const Id ancestor : knowledge.findings[knowledge.diseases[disease].finding].ancestors) {
    const Id parent = knowledge.findings[ancestor].disease;
    if (parent != no_id && scores.probabilities()[parent] > scores.probabilities()[disease] / 10) return parent;
  }
  return disease;
}

// The leading disease, if it is a new one with enough to show for it.
std::optional<Id> further_disease(std::span<const Id> named, const Scores& scores, const Picture& picture,
                                  const Knowledge& knowledge) {
  const std::vector<Id> best = scores.ranked(1);
  if (best.empty() || std::ranges::any_of(named, [&](Id id) { return knowledge.are_related(id, best[0]); }))
    return std::nullopt;
  const auto terms = scores.terms(best[0]);
  const bool measured = std::ranges::any_of(terms, [&](const Term& term) {
    return term.value > 0 && picture.observations[term.observation].origin == Origin::measured;
  });
  const bool enough = measured || std::ranges::count_if(terms, [](const Term& term) { return term.value > 1; }) >= 3;
  return enough && probability_with_kin(best[0], scores, knowledge) >= 0.4 ? std::optional{best[0]} : std::nullopt;
}

// Leaving out diseases that nothing speaks for only raises the rest, so what fails without them would fail with them.
bool may_have_further_disease(std::span<const Id> named, const Picture& picture, const Knowledge& knowledge) {
  std::vector<Id> contenders;
  const auto add_linked = [&](Id finding) {
    for (const Id link : knowledge.findings[finding].links) contenders.push_back(knowledge.links[link].disease);
  };
  for (const Observation& observation : picture.observations) {
    if (observation.status == Status::absent) continue;
    if (knowledge.findings[observation.finding].is_condition) return true;
    add_linked(observation.finding);
    for (const Id ancestor : knowledge.findings[observation.finding].ancestors) add_linked(ancestor);
  }
  return !contenders.empty() &&
         further_disease(named, Scores{picture, knowledge, knowledge.weights, contenders}, picture, knowledge);
}

// What the leader leaves unexplained is scored again, along with what is absent.
std::vector<Hypothesis> second_diseases(Id leader, const Scores& first_scores, const Picture& whole,
                                        const Knowledge& knowledge) {
  constexpr std::size_t most = 2;
  constexpr double least_degree = 0.25;
  std::vector<Hypothesis> found;
  std::vector<Id> named{leader};
  std::vector<Id> left = unexplained_by(leader, first_scores, whole, knowledge);
  if (std::ranges::all_of(left, [&](Id id) { return whole.observations[id].degree < least_degree; })) return found;
  Picture picture = whole;
  picture.words.clear();
  while (found.size() < most) {
    std::erase_if(left, [&](Id id) { return picture.observations[id].degree < least_degree; });
    if (left.empty()) break;
    std::vector<Observation> rest;
    rest.reserve(picture.observations.size());
    for (Id id = 0; id < picture.observations.size(); ++id) {
      if (picture.observations[id].status == Status::absent || contains(left, id))
        rest.push_back(std::move(picture.observations[id]));
    }
    picture.observations = std::move(rest);
    if (!may_have_further_disease(named, picture, knowledge)) break;
    const Scores scores{picture, knowledge, knowledge.weights};
    const std::optional<Id> best = further_disease(named, scores, picture, knowledge);
    if (!best) break;
    const bool already_known = whole.statuses[knowledge.diseases[*best].finding] == Status::present;
    if (!already_known)
      found.push_back(ranked_hypothesis(as_far_as_shown(*best, scores, knowledge), 1, scores, picture, knowledge));
    named.push_back(*best);
    left = unexplained_by(*best, scores, picture, knowledge);
  }
  return found;
}

// A subtype of a disease that is already named, and no more dangerous, would only crowd out another danger.
std::vector<Id> dangers_among(const std::vector<Id>& ranked, const Scores& scores, const Knowledge& knowledge) {
  constexpr std::size_t most = 5;
  std::vector<Id> named{ranked.front()};
  for (const Id id : std::span{ranked}.first(std::min(considered, ranked.size()))) {
    const knowledge::Disease& disease = knowledge.diseases[id];
    const bool covered = std::ranges::any_of(named, [&](Id other) {
      const knowledge::Disease& listed = knowledge.diseases[other];
      return listed.importance >= disease.importance &&
             (knowledge.is_a(disease.finding, listed.finding) ||
              (other == ranked.front() && knowledge.is_a(listed.finding, disease.finding)));
    });
    if (disease.importance >= 4 && !covered && named.size() <= most && is_plausible(id, scores, knowledge))
      named.push_back(id);
  }
  return {named.begin() + 1, named.end()};
}

}  // namespace

std::string why_no_diagnosis(const Briefing& briefing, const Picture& picture) {
  if (std::ranges::any_of(picture.observations, &Observation::is_sure))
    return "Nothing that was read points to a disease that noso knows.";
  const bool read_something = !briefing.findings.empty() || !briefing.analyzed_labs.empty() || !briefing.vitals.empty();
  return read_something ? "Nothing abnormal was read." : "Nothing clinical was read.";
}

void fill_differential(Briefing& briefing, std::size_t most_hypotheses, const Scores& scores, const Picture& picture,
                       const Knowledge& knowledge) {
  std::vector<Id> ranked = scores.ranked(std::max(considered, most_hypotheses));
  if (ranked.empty()) {
    briefing.no_diagnosis_reason = why_no_diagnosis(briefing, picture);
    return;
  }
  const std::vector<Id> dangers = dangers_among(ranked, scores, knowledge);
  briefing.engine_hypotheses.reserve(std::min(most_hypotheses, ranked.size()));
  std::vector<double> shares;
  for (std::size_t i = 0; i < ranked.size(); ++i) {
    const bool must_not_miss = contains(dangers, ranked[i]);
    if (i >= most_hypotheses && !must_not_miss) continue;
    Hypothesis hypothesis = ranked_hypothesis(ranked[i], i + 1, scores, picture, knowledge);
    for (const LabPatternMatch& match : briefing.known_patterns) {
      if (match.disease == hypothesis.disease) hypothesis.pattern_matches.push_back(match.pattern_name);
    }
    if (must_not_miss) briefing.cant_miss.push_back(hypothesis);
    if (i >= most_hypotheses) continue;
    briefing.p_other -= hypothesis.posterior_probability;
    shares.push_back(hypothesis.posterior_probability);
    briefing.engine_hypotheses.push_back(std::move(hypothesis));
  }
  shares.push_back(briefing.p_other);
  briefing.engine_entropy = stats::entropy(shares);
  briefing.unexplained_findings = briefing.engine_hypotheses.front().orphan_findings;
  briefing.also_present = second_diseases(ranked.front(), scores, picture, knowledge);
  if (!briefing.also_present.empty()) {
    std::erase_if(briefing.unexplained_findings, [&](const std::string& label) {
      return !contains(briefing.also_present.back().orphan_findings, label);
    });
  }
  keep_first(ranked, most_hypotheses);
  briefing.families = families_of(ranked, scores, knowledge);
}

}  // namespace noso::inference
