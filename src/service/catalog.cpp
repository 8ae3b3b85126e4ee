#include "service/catalog.h"

#include "clinical/strings.h"

namespace noso::service {
namespace {

using knowledge::Knowledge;
using knowledge::LinkKind;

DiseaseFinding describe_link(const knowledge::Link& link, const Knowledge& knowledge) {
  DiseaseFinding finding{
      knowledge.findings[link.finding].name, knowledge.findings[link.finding].label, "against", {}, {}, {}};
  if (link.published != no_id) finding.published = knowledge.published[link.published];
  if (link.kind == LinkKind::risk_factor) {
    finding.relation = "risk_factor";
    finding.relative_risk = round_to_digits(link.value, 4);
  } else if (link.kind == LinkKind::listed) {
    finding.relation = std::ranges::min(knowledge::frequency_bands, {}, [&](const auto& band) {
                         return std::abs(band.second - link.value);
                       }).first;
    finding.frequency = round_to_digits(link.value, 2);
  }
  return finding;
}

}  // namespace

DiseaseSummary summarize_disease(Id disease, const Knowledge& knowledge) {
  const knowledge::Disease& entry = knowledge.diseases[disease];
  DiseaseSummary summary{entry.key, entry.name, entry.synonyms, {}, {}, entry.category, entry.icd10, entry.importance};
  for (const Id ancestor : knowledge.findings[entry.finding].ancestors) {
    const knowledge::FindingEntry& parent = knowledge.findings[ancestor];
    summary.parent_keys.push_back(parent.name);
    add_once(summary.parents, parent.label);
    for (const std::string& synonym : parent.synonyms) add_once(summary.parents, synonym);
  }
  return summary;
}

DiseaseEntry describe_disease(Id disease, const Knowledge& knowledge) {
  const knowledge::Disease& own = knowledge.diseases[disease];
  DiseaseEntry entry{summarize_disease(disease, knowledge),
                     own.prevalence,
                     {own.youngest, own.oldest},
                     own.female_share,
                     own.course,
                     {},
                     {},
                     own.script,
                     own.place};
  for (const Id setting : own.needs) entry.needs.push_back(knowledge.findings[setting].label);
  for (const Id id : own.links) {
    if (knowledge.links[id].kind != LinkKind::implied)
      entry.findings.push_back(describe_link(knowledge.links[id], knowledge));
  }
  std::ranges::stable_sort(entry.findings, std::greater{},
                           [](const DiseaseFinding& one) { return std::pair{one.frequency, one.relative_risk}; });
  return entry;
}

std::vector<SearchHit> search_knowledge(std::string_view query, const Knowledge& knowledge) {
  std::vector<words::Token> wanted = words::tokenize(query);
  std::erase_if(wanted, [](const words::Token& token) { return token.kind == words::TokenKind::mark; });
  std::vector<SearchHit> hits;
  const auto offer = [&](std::string_view kind, const std::string& key, const std::string& name,
                         std::vector<std::string> names) {
    names.push_back(name);
    std::erase_if(names, [&](const std::string& candidate) {
      const std::vector<words::Token> own = words::tokenize(candidate);
      return !std::ranges::all_of(wanted, [&](const words::Token& word) {
        return std::ranges::any_of(own, [&](const words::Token& token) { return token.text.starts_with(word.text); });
      });
    });
    if (!names.empty() && !wanted.empty())
      hits.push_back({std::string{kind}, key, name, std::ranges::min(names, {}, &std::string::size)});
  };
  for (const knowledge::Disease& disease : knowledge.diseases)
    offer("disease", disease.key, disease.name, disease.synonyms);
  for (const knowledge::Analyte& analyte : knowledge.analytes) {
    std::vector<std::string> names = analyte.aliases;
    names.insert(names.end(), analyte.loinc_codes.begin(), analyte.loinc_codes.end());
    offer("analyte", analyte.key, analyte.name, std::move(names));
  }
  for (const knowledge::FindingEntry& finding : knowledge.findings) {
    if (!finding.is_condition && !finding.wordings.empty())
      offer("finding", finding.name, finding.label, finding.wordings);
  }
  std::ranges::stable_sort(hits, {}, [](const SearchHit& hit) { return hit.matched.size(); });
  return hits;
}

}  // namespace noso::service
