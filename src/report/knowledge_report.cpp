#include "report/knowledge_report.h"

#include <fmt/format.h>

#include "clinical/briefing.h"
#include "clinical/enum_names.h"
#include "clinical/strings.h"

namespace noso::report {
namespace {

void add_row(std::vector<Row>& rows, std::string label, std::string text) {
  if (!text.empty()) rows.push_back({{std::move(label), std::move(text)}});
}

void add_findings(Document& document, const DiseaseEntry& entry) {
  std::vector<Row> bands;
  std::vector<Row> published;
  for (const DiseaseFinding& finding : entry.findings) {
    const std::string label = replace_all(finding.relation, "_", " ");
    const std::string text = finding.relative_risk
                                 ? fmt::format("{} (x{})", finding.name, format_number(*finding.relative_risk, 2))
                                 : finding.name;
    !bands.empty() && bands.back().cells[0] == label ? void(bands.back().cells[1] += ", " + text)
                                                     : add_row(bands, label, text);
    if (!finding.published) continue;
    const auto ratio = [](std::optional<double> value) { return value ? format_number(*value, 2) : "-"; };
    published.push_back({{finding.name, ratio(finding.published->lr_positive), ratio(finding.published->lr_negative),
                          finding.published->citation()}});
  }
  document.add("Findings (model-written estimates)", std::move(bands));
  document.add("Published", std::move(published), Tone::strong, {"Finding", "LR+", "LR-", "Source"});
}

}  // namespace

Document knowledge_report(const evaluation::KnowledgeReport& check) {
  Document document;
  std::vector<Row> faults;
  faults.reserve(check.faults.size());
  for (const knowledge::Fault& fault : check.faults)
    faults.push_back({{fault.place + ": " + fault.message}, {}, Tone::caution, {}});
  std::vector<Row> codes;
  for (const evaluation::DiseaseCode& one : check.codes)
    codes.push_back({{one.icd10, fmt::format("{}: {}", one.name, one.title)}});
  document.add("Codes", std::move(codes));
  document.add("Faults", std::move(faults));
  document.footer = fmt::format(
      "{} diseases with {} findings listed ({} published), a vocabulary of {} findings and {} wordings, {} analytes, "
      "{} criteria, {} coding terms and {} guidelines: {} faults.",
      check.diseases, check.disease_findings, check.published_pairs, check.findings, check.wordings, check.analytes,
      check.criteria, check.coding_terms, check.guidelines, check.faults.size());
  return document;
}

Document knowledge_report(const std::vector<DiseaseSummary>& diseases) {
  std::vector<Row> rows;
  rows.reserve(diseases.size());
  for (const DiseaseSummary& one : diseases) rows.push_back({{one.icd10, one.category, one.name}});
  Document document;
  document.add("", std::move(rows), Tone::strong, {"Code", "Category", "Name"});
  return document;
}

Document knowledge_report(const DiseaseEntry& entry) {
  const DiseaseSummary& summary = entry.summary;
  Document document{fmt::format("{} ({})", summary.name, summary.disease), {}, std::string{not_a_device}};
  std::vector<std::string> courses;
  courses.reserve(entry.course.size());
  for (const knowledge::Course course : entry.course) courses.emplace_back(name_of(course));
  std::vector<Row> facts;
  add_row(facts, "Also called", join(summary.synonyms));
  add_row(facts, "A kind of", join(summary.parent_keys));
  add_row(facts, "ICD-10-CM", summary.icd10);
  add_row(facts, "Importance", fmt::format("{} of 5", summary.importance));
  add_row(facts, "Who",
          fmt::format("1 in {} presentations; aged {} to {}; {:.0f}% female", format_number(1 / entry.prevalence),
                      format_number(entry.age[0], 2), format_number(entry.age[1], 2), entry.female_share * 100));
  add_row(facts, "Course", join(courses, " or "));
  add_row(facts, "Needs", join(entry.needs, " or "));
  add_row(facts, "Written at", entry.place);
  document.add("", std::move(facts));
  add_findings(document, entry);
  std::vector<Row> script;
  add_row(script, "Presentation", entry.script.presentation);
  add_row(script, "Epidemiology", entry.script.epidemiology);
  add_row(script, "Mechanism", entry.script.pathophysiology);
  add_row(script, "Criteria", entry.script.criteria);
  add_row(script, "Mimics", join(entry.script.mimics));
  add_row(script, "Can't miss", join(entry.script.cant_miss_features));
  add_row(script, "Course", entry.script.typical_course);
  add_row(script, "Management", entry.script.management);
  document.add("Illness script", std::move(script));
  return document;
}

Document knowledge_report(const std::vector<SearchHit>& hits) {
  std::vector<Row> rows;
  rows.reserve(hits.size());
  for (const SearchHit& hit : hits) rows.push_back({{hit.kind, hit.key, hit.matched}});
  Document document;
  document.add("", std::move(rows), Tone::strong, {"Kind", "Key", "Matched"});
  if (hits.empty()) document.footer = "Nothing matches.";
  return document;
}

}  // namespace noso::report
