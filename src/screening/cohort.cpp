#include "screening/cohort.h"

#include "clinical/enum_names.h"

namespace noso {

void CohortSummary::add(const Screening& screening) {
  ++people;
  flagged += screening.collectively_abnormal.empty() ? 0U : 1U;
  with_critical += screening.critical_analytes.empty() ? 0U : 1U;
  with_unread += screening.unread_labs.empty() ? 0U : 1U;
  for (const LabPatternMatch& match : screening.collectively_abnormal)
    ++patterns[match.name + " (" + std::string{name_of(match.basis)} + ")"];
  for (std::size_t i = 0; i < screening.risks.size(); ++i) {
    const auto& [name, detail] = screening.risk_details[i];
    if (i == risks.size()) risks.push_back({name, detail.usual});
    const std::optional<double>& risk = screening.risks[i].second;
    if (!risk) continue;
    ++(detail.outside_population ? risks[i].outside : risks[i].people);
    if (detail.outside_population) continue;
    risks[i].expected_cases += *risk;
    ++risks[i].histogram.at(static_cast<std::size_t>(std::ranges::lower_bound(edges, *risk) - edges.begin()));
  }
}

void CohortSummary::add(const CohortSummary& other) {
  people += other.people;
  failed += other.failed;
  flagged += other.flagged;
  with_critical += other.with_critical;
  with_unread += other.with_unread;
  for (const auto& [name, count] : other.patterns) patterns[name] += count;
  for (std::size_t i = 0; i < other.risks.size(); ++i) {
    const Risk& more = other.risks[i];
    if (i == risks.size()) risks.push_back({more.name, more.usual});
    risks[i].people += more.people;
    risks[i].outside += more.outside;
    risks[i].expected_cases += more.expected_cases;
    for (std::size_t bin = 0; bin < edges.size(); ++bin) risks[i].histogram.at(bin) += more.histogram.at(bin);
  }
}

}  // namespace noso
