#include "report/briefing_report.h"

#include <fmt/format.h>

#include <cmath>

#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "report/figures.h"
#include "report/lab_rows.h"

namespace noso::report {
namespace {

std::string label_of(const Evidence& evidence) {
  if (evidence.kind == EvidenceKind::absent) return "absent: " + evidence.finding;
  if (evidence.kind == EvidenceKind::partial) return "possibly: " + evidence.finding;
  return evidence.kind == EvidenceKind::named ? "named: " + evidence.finding : evidence.finding;
}

Row hypothesis_row(const Hypothesis& hypothesis, bool with_reasons) {
  Row row{{fmt::format("{:>3}", percent(hypothesis.posterior_probability)),
           fmt::format("{} ({})", hypothesis.name, hypothesis.icd10)},
          {},
          hypothesis.rank == 1 ? Tone::strong : Tone::plain,
          hypothesis.posterior_probability};
  if (!with_reasons) return row;
  if (!hypothesis.key_findings.empty()) row.remarks.push_back("for: " + join(hypothesis.key_findings));
  std::vector<std::string> against;
  for (const Evidence& evidence : hypothesis.evidence_against) {
    if (evidence.log_ratio > -0.25 || evidence.kind >= EvidenceKind::unmentioned) continue;
    const bool says_more = evidence.kind >= EvidenceKind::age;
    against.push_back(says_more ? evidence.reasoning : replace_all(label_of(evidence), "absent: ", "no "));
  }
  keep_first(against, 2);
  if (!against.empty()) row.remarks.push_back("against: " + join(against));
  return row;
}

void add_differential(Document& document, const Briefing& briefing) {
  if (briefing.no_diagnosis_reason) {
    document.add("No diagnosis", text_rows({*briefing.no_diagnosis_reason}));
    return;
  }
  std::vector<Row> rows;
  double rest = 1;
  const double leading = briefing.engine_hypotheses.front().posterior_probability;
  for (const Hypothesis& hypothesis : briefing.engine_hypotheses) {
    if (hypothesis.rank > 3 && hypothesis.posterior_probability < 0.02) break;
    rows.push_back(hypothesis_row(hypothesis, hypothesis.rank <= 3));
    rest -= hypothesis.posterior_probability;
  }
  rows.push_back({{fmt::format("{:>3}", percent(rest)), "Anything else"}, {}, Tone::faint, rest});
  for (const DiseaseFamily& family : briefing.families) {
    const bool has_narrower = std::ranges::any_of(briefing.families, [&](const DiseaseFamily& other) {
      return other.members.size() < family.members.size() &&
             other.posterior_probability > family.posterior_probability - 0.05;
    });
    if (has_narrower || family.posterior_probability < std::max(0.3, leading + 0.05)) continue;
    rows.push_back({{fmt::format("{} of any kind: {}", family.name, percent(family.posterior_probability))}});
  }
  document.add(leading < 0.25 ? "Differential (too little to go on for any one diagnosis)" : "Differential",
               std::move(rows));

  std::vector<Row> others;
  for (const Hypothesis& one : briefing.also_present) others.push_back({{one.name, "for: " + join(one.key_findings)}});
  document.add("Also present", std::move(others));
  std::vector<Row> dangers;
  for (const Hypothesis& one : briefing.cant_miss)
    dangers.push_back({{one.name, percent(one.posterior_probability), join(one.key_findings)}, {}, Tone::caution, {}});
  document.add("Can't miss", std::move(dangers));
}

void add_next_steps(Document& document, const Briefing& briefing) {
  std::vector<Row> rows;
  for (const auto& [tests, most] :
       {std::pair{&briefing.engine_recommended_tests, 3U}, {&briefing.bedside_checks, 1U}}) {
    for (const RecommendedTest& test : std::span{*tests}.first(std::min<std::size_t>(most, tests->size()))) {
      rows.push_back({{test.name, fmt::format("{:.2f} bits", test.expected_information_gain), join(test.looks_for)}});
    }
  }
  document.add("Next tests", std::move(rows));
}

std::vector<Row> criteria_rows(const Briefing& briefing, bool all) {
  std::vector<Row> rows;
  for (const CriteriaResult& criteria : briefing.criteria) {
    if (!all && criteria.verdict == Verdict::unknown) continue;
    Row& row = rows.emplace_back(
        Row{{std::string{name_of(criteria.verdict)},
             fmt::format("{}: score {}, threshold {}", criteria.name, criteria.points, criteria.points_needed)}});
    if (all && !criteria.met.empty()) row.remarks.push_back("met: " + join(criteria.met, "; "));
    if (all && !criteria.unknown.empty()) row.remarks.push_back("unknown: " + join(criteria.unknown, "; "));
  }
  return rows;
}

void add_explanation(Document& document, const Hypothesis& hypothesis) {
  std::vector<Evidence> terms = hypothesis.evidence_for;
  terms.insert(terms.end(), hypothesis.evidence_against.rbegin(), hypothesis.evidence_against.rend());
  double longest = 1;
  for (const Evidence& term : terms) longest = std::max(longest, std::abs(term.log_ratio));
  std::vector<Row> rows;
  for (const Evidence& term : terms) {
    const std::string said = term.reasoning.empty() ? "" : term.reasoning + "; ";
    rows.push_back({{fmt::format("{:+.2f}", term.log_ratio), label_of(term)},
                    {term.kind >= EvidenceKind::named
                         ? said + term.source
                         : fmt::format("{}ratio {}; {}", said, format_number(term.likelihood_ratio, 2), term.source)},
                    term.supports ? Tone::good : Tone::caution,
                    term.log_ratio / longest});
  }
  if (rows.empty()) rows = text_rows({"Nothing in the case bears on it."});
  document.add(
      fmt::format("{}: {} (log ratios, as weighted)", hypothesis.name, percent(hypothesis.posterior_probability)),
      std::move(rows));
  if (!hypothesis.orphan_findings.empty())
    document.add("It does not explain", text_rows({join(hypothesis.orphan_findings)}));
}

std::vector<Row> finding_rows(const Briefing& briefing) {
  std::vector<Row> rows;
  for (const Finding& finding : briefing.findings) {
    rows.push_back({{fmt::format("{}{}{}", name_of(finding.status), finding.timing == Timing::past ? ", past" : "",
                                 finding.subject == Subject::family ? ", family" : ""),
                     finding.finding, '"' + finding.text + '"'}});
  }
  for (const auto* mapped : {&briefing.mapped_findings, &briefing.fallback_findings}) {
    for (const MappedFinding& finding : *mapped) rows.push_back({{"measured", finding.finding, finding.reasoning}});
  }
  return rows;
}

void add_unread(Document& document, const Briefing& briefing, bool all) {
  std::vector<Row> rows;
  for (const UnreadLab& lab : briefing.unread_labs) {
    rows.push_back({{fmt::format("{} {} {}", lab.name_as_given, lab.value_as_given, lab.unit_as_given), lab.reason},
                    {},
                    Tone::caution,
                    {}});
  }
  std::vector<std::string> phrases;
  for (const std::string& phrase : briefing.unread_text) phrases.push_back('"' + phrase + '"');
  if (!all) keep_first(phrases, 4);
  const std::size_t more = briefing.unread_text.size() - phrases.size();
  if (!phrases.empty())
    rows.push_back({{join(phrases) + (more > 0 ? fmt::format(" and {} more (--until read lists them)", more) : "")},
                    {},
                    Tone::faint,
                    {}});
  document.add("Not read", std::move(rows));
}

void add_early_step(Document& document, const Briefing& briefing) {
  if (briefing.last_step == Step::read || briefing.last_step == Step::findings)
    document.add("Findings", finding_rows(briefing));
  if (briefing.last_step == Step::labs) {
    document.add("Vital signs", lab_rows(briefing.vitals));
    document.add("Labs", lab_rows(briefing.analyzed_labs));
  }
  if (briefing.last_step == Step::patterns) document.add("Patterns", pattern_rows(briefing, true));
  if (document.blocks.empty())
    document.add("", text_rows({fmt::format("The step '{}' found nothing.", name_of(briefing.last_step))}));
}

}  // namespace

Document briefing_report(const Briefing& briefing, bool show_id) {
  Document document;
  document.title = briefing.problem_representation;
  if (show_id)
    document.title = fmt::format("Case {}{}{}", briefing.id, document.title.empty() ? "" : ": ", document.title);
  document.footer = briefing.notice;
  document.add("CRITICAL", lab_rows(briefing.critical_labs), Tone::alarm);
  document.add("Warnings", text_rows(briefing.preprocessing_warnings, Tone::caution), Tone::caution);
  const bool early = briefing.last_step < Step::differential;
  if (early) {
    add_early_step(document, briefing);
  } else if (briefing.explained) {
    add_explanation(document, *briefing.explained);
    document.add("Criteria", criteria_rows(briefing, true));
  } else {
    add_differential(document, briefing);
    add_next_steps(document, briefing);
    std::vector<LabValue> abnormal = briefing.vitals;
    abnormal.insert(abnormal.end(), briefing.abnormal_labs.begin(), briefing.abnormal_labs.end());
    std::erase_if(abnormal,
                  [](const LabValue& lab) { return lab.is_critical || lab.flag == Flag::normal || !lab.latest; });
    document.add("Abnormal", lab_rows(abnormal));
    document.add("Patterns", pattern_rows(briefing, false));
    document.add("Criteria", criteria_rows(briefing, false));
    if (!briefing.unexplained_findings.empty())
      document.add("Unexplained", text_rows({join(briefing.unexplained_findings)}));
    if (briefing.complexity == Complexity::complex)
      document.add("Triage", text_rows({"COMPLEX: " + join(briefing.complexity_reasons, "; ")}));
  }
  add_unread(document, briefing, early);
  return document;
}

}  // namespace noso::report
