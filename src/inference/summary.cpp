#include "inference/summary.h"

#include <fmt/format.h>

#include <cmath>

#include "clinical/strings.h"

namespace noso::inference {
namespace {

using knowledge::Knowledge;

std::string who(const PatientProfile& patient) {
  const bool child = patient.age.value_or(18) < 18;
  std::string person = child ? "child" : "patient";
  if (patient.sex == Sex::male) person = child ? "boy" : "man";
  if (patient.sex == Sex::female) person = child ? "girl" : "woman";
  if (patient.pregnant == true) person = "pregnant " + person;
  if (!patient.age) return person;
  if (*patient.age >= 2) return fmt::format("{}-year-old {}", std::floor(*patient.age), person);
  if (*patient.age >= 0.16) return fmt::format("{}-month-old {}", std::round(*patient.age * 12), person);
  return fmt::format("{}-day-old {}", std::round(*patient.age * 365.25), person);
}

std::string_view tempo(std::optional<double> days) {
  if (!days) return "";
  if (*days <= 14) return "acute ";
  return *days <= 90 ? "subacute " : "chronic ";
}

std::string in_a_list(std::vector<std::string> items) {
  if (items.size() < 2) return join(items);
  const std::string last = items.back();
  items.pop_back();
  return join(items) + " and " + last;
}

CriteriaResult check(const knowledge::Criteria& criteria, const Picture& picture,
                     const labs::Measurements& measurements, const Knowledge& knowledge) {
  CriteriaResult result{criteria.key, criteria.name, Verdict::unknown, 0, criteria.points_needed, {}, {}, {}};
  const auto sort_into = [&](const knowledge::Criterion& criterion) {
    const knowledge::Interval points = evaluate(criterion.points, picture, measurements, knowledge);
    auto& unsettled = points.is_false() ? result.unmet : result.unknown;
    (points.is_true() || points.high < 0 ? result.met : unsettled).push_back(criterion.label);
    return points;
  };
  for (const knowledge::Criterion& criterion : criteria.required) sort_into(criterion);
  const bool barred = !result.unmet.empty();
  const bool admitted = !barred && result.unknown.empty();
  double most = 0;
  for (const knowledge::Criterion& criterion : criteria.items) {
    const knowledge::Interval points = sort_into(criterion);
    result.points += std::isfinite(points.low) ? points.low : 0;
    most += points.high;
  }
  if (barred || most < criteria.points_needed) result.verdict = Verdict::unmet;
  if (admitted && result.points >= criteria.points_needed) result.verdict = Verdict::met;
  return result;
}

}  // namespace

std::string problem_representation(const Picture& picture, const Knowledge& knowledge) {
  std::vector<const Observation*> sure;
  for (const Observation& observation : picture.observations) {
    if (observation.is_sure() && !observation.past && !knowledge.findings[observation.finding].is_modifier &&
        knowledge.findings[observation.finding].type != FindingType::history)
      sure.push_back(&observation);
  }
  std::ranges::stable_sort(sure, {}, [&](const Observation* one) {
    return std::tuple{one->gap > 1, !one->is_complaint, one->degree < 0.5, knowledge.findings[one->finding].rate};
  });
  std::vector<std::string> symptoms;
  std::vector<std::string> others;
  std::vector<std::size_t> used;
  for (const Observation* one : sure) {
    const auto is_more_exact = [&](const Observation* other) {
      return other != one && knowledge.is_a(other->finding, one->finding);
    };
    const auto is_used = [&](const Basis& basis) { return contains(used, basis.index); };
    const knowledge::FindingEntry& finding = knowledge.findings[one->finding];
    auto& list = finding.type == FindingType::symptom ? symptoms : others;
    if (list.size() == 3 || std::ranges::any_of(sure, is_more_exact) ||
        (!one->bases.empty() && std::ranges::all_of(one->bases, is_used)))
      continue;
    list.push_back(finding.label);
    for (const Basis& basis : one->bases) used.push_back(basis.index);
  }
  std::string line = who(picture.patient);
  if (is_lower(line.front())) line.front() = static_cast<char>(line.front() - 'a' + 'A');
  if (!symptoms.empty()) line += fmt::format(" with {}{}", tempo(picture.patient.duration_days), in_a_list(symptoms));
  if (!others.empty()) line += (symptoms.empty() ? " with " : "; ") + in_a_list(others);
  return line;
}

std::vector<std::string> complexity_reasons(const Briefing& briefing) {
  std::vector<std::string> reasons;
  if (!briefing.critical_labs.empty()) reasons.emplace_back("a critical value");
  if (std::ranges::any_of(briefing.unread_labs, &UnreadLab::may_be_critical))
    reasons.emplace_back("an unread value may be critical");
  if (!briefing.collectively_abnormal.empty()) reasons.emplace_back("results that are abnormal only together");
  if (briefing.engine_hypotheses.empty()) return reasons;
  double leading = briefing.engine_hypotheses.front().posterior_probability;
  if (!briefing.families.empty()) leading = std::max(leading, briefing.families.front().posterior_probability);
  if (leading < 0.5) reasons.emplace_back("no hypothesis reaches 50%");
  if (!briefing.also_present.empty()) reasons.emplace_back("more than one disease");
  if (briefing.unexplained_findings.size() >= 4) reasons.emplace_back("several findings are unexplained");
  if (std::ranges::any_of(briefing.cant_miss, [](const Hypothesis& one) {
        return one.importance == 5 && one.posterior_probability >= 0.1;
      })) {
    reasons.emplace_back("a life-threatening alternative");
  }
  return reasons;
}

std::vector<CriteriaResult> check_criteria(std::span<const Id> diseases, const Picture& picture,
                                           const labs::Measurements& measurements, const Knowledge& knowledge) {
  std::vector<CriteriaResult> results;
  for (const knowledge::Criteria& criteria : knowledge.criteria) {
    const bool bears = std::ranges::any_of(diseases, [&](Id disease) {
      return std::ranges::any_of(criteria.conditions, [&](Id condition) {
        return knowledge.is_a(knowledge.diseases[disease].finding, condition);
      });
    });
    if (bears) results.push_back(check(criteria, picture, measurements, knowledge));
  }
  return results;
}

}  // namespace noso::inference
