#include "evaluation/knowledge_check.h"

#include <fmt/format.h>

#include <map>

#include "clinical/parallel.h"
#include "clinical/strings.h"
#include "coding/compile.h"
#include "icd/lookup.h"
#include "knowledge/compile.h"
#include "text/reader.h"

namespace noso::evaluation {
namespace {

using knowledge::Disease;
using knowledge::Fault;
using knowledge::Knowledge;
using knowledge::Node;
using knowledge::Source;

constexpr std::size_t fewest_findings = 10;

std::vector<Id> written_findings(const Disease& disease, const Knowledge& knowledge) {
  std::vector<Id> findings;
  for (const Id id : disease.links) {
    if (knowledge.links[id].kind != knowledge::LinkKind::implied) findings.push_back(knowledge.links[id].finding);
  }
  return findings;
}

void check_diseases(const Knowledge& knowledge, KnowledgeReport& report) {
  std::map<std::string, const Disease*> owners;
  std::map<std::vector<Id>, const Disease*> profiles;
  for (const Disease& disease : knowledge.diseases) {
    const auto fault = [&](std::string message) { report.faults.push_back({disease.place, std::move(message)}); };
    const std::vector<Id> findings = written_findings(disease, knowledge);
    report.disease_findings += findings.size();
    if (findings.size() < fewest_findings)
      fault(fmt::format("'{}' is thin: {} findings, where {} is the least", disease.key, findings.size(),
                        fewest_findings));
    if (disease.script.presentation.empty() || disease.icd10.empty())
      fault(fmt::format("'{}' is thin: it needs a presentation and a code", disease.key));
    if (const Disease* twin = profiles.try_emplace(findings, &disease).first->second; twin != &disease) {
      fault(fmt::format("'{}' has the very findings of '{}'", disease.key, twin->key));
    }
    std::vector<std::string> names = disease.synonyms;
    names.push_back(disease.name);
    for (const std::string& name : names) {
      const Disease* owner = owners.try_emplace(words::name_key(name), &disease).first->second;
      if (owner != &disease) fault(fmt::format("'{}' names both {} and {}", name, disease.key, owner->key));
    }
  }
}

// Read alone, a wording must give its finding, or a more exact one.
bool can_be_matched(const std::string& wording, Id finding, const Knowledge& knowledge) {
  Case alone;
  alone.passages.push_back({"text", knowledge::spell_out(wording).front(), Section::present});
  const text::Reading reading = text::read_case(alone, knowledge);
  const bool is_a_result = !reading.results.empty() && !knowledge.findings[finding].analytes.empty();
  return is_a_result || std::ranges::any_of(reading.mentions, [&](const text::Mention& mention) {
           return knowledge.is_a(mention.finding, finding) && mention.fit != text::Fit::partial &&
                  mention.status == Status::present;
         });
}

void check_wordings(const Source& source, const Knowledge& knowledge, KnowledgeReport& report) {
  const auto& entries = source.sections["findings"].items;
  std::vector<std::vector<Fault>> faults(entries.size());
  for_each_index(entries.size(), 0, [&](std::size_t i) {
    const Id finding = knowledge.finding_names.find(entries[i].key);
    const auto wordings = entries[i]["wordings"].as_list();
    for (const Node& wording : wordings) {
      if (can_be_matched(wording.text, finding, knowledge)) continue;
      faults[i].push_back({source.place_of(wording),
                           fmt::format("the reader does not take '{}' as '{}'", wording.text, entries[i].key)});
    }
    if (wordings.empty() && !entries[i]["when"].given() && !can_be_matched(entries[i].key, finding, knowledge)) {
      faults[i].push_back(
          {source.place_of(entries[i]), fmt::format("'{}' has no wording that the reader takes", entries[i].key)});
    }
  });
  for (const std::vector<Fault>& own : faults) report.faults.insert(report.faults.end(), own.begin(), own.end());
}

void check_analytes(const Source& source, const Knowledge& knowledge, KnowledgeReport& report) {
  for (Id id = 0; id < knowledge.analytes.size(); ++id) {
    const knowledge::Analyte& analyte = knowledge.analytes[id];
    const auto fault = [&](std::string message) {
      report.faults.push_back({source.place_of(source.sections["analytes"].items[id]), std::move(message)});
    };
    if (analyte.ranges.empty() && !analyte.qualitative) fault(fmt::format("'{}' has no reference range", analyte.key));
    for (const std::string& code : analyte.loinc_codes) {
      if (knowledge.loinc_codes.find(code) != id) fault(fmt::format("LOINC {} belongs to two analytes", code));
    }
    for (const std::string& alias : analyte.aliases) {
      for (const NamedId& entry : knowledge.analyte_names.find_all(words::name_key(alias))) {
        const knowledge::Analyte& other = knowledge.analytes[entry.id];
        if (entry.id >= id || other.specimen != analyte.specimen || !other.conversion_from(analyte.unit)) continue;
        fault(fmt::format("'{}' names both {} and {}, whose units cannot tell them apart", alias, analyte.key,
                          other.key));
      }
    }
  }
}

void check_codes(const Source& source, const Knowledge& knowledge, const icd::CodeSet& codes, KnowledgeReport& report) {
  for (const Disease& disease : knowledge.diseases) {
    const CodeValidation found = icd::validate({&disease.icd10, 1}, codes);
    report.codes.push_back({disease.key, disease.name, disease.icd10, found.codes.empty() ? "" : found.codes[0].title});
    if (!found.problems.empty() && found.problems[0].kind <= CodeProblemKind::not_billable)
      report.faults.push_back(
          {disease.place, fmt::format("{} of '{}': {}", disease.icd10, disease.key, found.problems[0].message)});
  }
  const auto [book, faults] = coding::compile_codebook(codes, source);
  report.faults.insert(report.faults.end(), faults.begin(), faults.end());
  report.coding_terms =
      static_cast<std::size_t>(std::ranges::count(book.terms, coding::TermSource::lexicon, &coding::Term::source));
  report.guidelines = book.guidelines.size();
}

}  // namespace

KnowledgeReport check_knowledge(const Source& source, const icd::CodeSet& codes) {
  auto [knowledge, faults] = knowledge::compile(source);
  KnowledgeReport report;
  report.diseases = knowledge.diseases.size();
  report.findings = source.sections["findings"].items.size();
  report.wordings = knowledge.language.wordings.size();
  report.analytes = knowledge.analytes.size();
  report.published_pairs = knowledge.published.size();
  report.criteria = knowledge.criteria.size();
  report.faults = std::move(faults);
  check_diseases(knowledge, report);
  check_analytes(source, knowledge, report);
  check_wordings(source, knowledge, report);
  check_codes(source, knowledge, codes, report);
  return report;
}

}  // namespace noso::evaluation
