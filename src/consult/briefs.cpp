#include "consult/briefs.h"

#include <fmt/format.h>

#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "consult/lab_checks.h"

namespace noso::consult {
namespace {

std::string list_of(std::string_view heading, const std::vector<std::string>& items) {
  return items.empty() ? "" : fmt::format("{}:\n- {}\n", heading, join(items, "\n- "));
}

std::vector<std::string> lines_of(std::span<const Hypothesis> hypotheses) {
  std::vector<std::string> lines;
  for (const Hypothesis& one : hypotheses)
    lines.push_back(fmt::format("{}, {:.2f}: {}", one.name, one.posterior_probability, join(one.key_findings)));
  return lines;
}

}  // namespace

std::string case_text(const Case& given) {
  std::vector<std::string> lines;
  const PatientProfile& patient = given.patient;
  if (patient.age) lines.push_back(fmt::format("Age: {} years", format_number(*patient.age, 3)));
  if (patient.sex) lines.push_back(fmt::format("Sex: {}", name_of(*patient.sex)));
  if (patient.pregnant) lines.push_back(fmt::format("Pregnant: {}", *patient.pregnant ? "yes" : "no"));
  if (patient.gestation_weeks) lines.push_back(fmt::format("Gestation: {} weeks", *patient.gestation_weeks));
  if (patient.duration_days) lines.push_back(fmt::format("Ill for {} days", *patient.duration_days));
  lines.push_back(note_of(given));
  return join(lines, "\n");
}

std::string briefing_text(const Briefing& briefing, std::size_t hypotheses) {
  std::vector<std::string> results;
  for (const auto* labs : {&briefing.vitals, &briefing.analyzed_labs}) {
    for (const LabValue& lab : *labs) {
      if (lab.latest) results.push_back(describe_lab(lab));
    }
  }
  std::vector<std::string> unread;
  for (const UnreadLab& lab : briefing.unread_labs)
    unread.push_back(
        fmt::format("{} {} {} ({})", lab.name_as_given, lab.value_as_given, lab.unit_as_given, lab.reason));
  std::vector<std::string> patterns;
  for (const LabTrend& trend : briefing.trends)
    patterns.push_back(fmt::format("{} is {}, from {} to {}", trend.name, name_of(trend.trend_direction),
                                   format_number(trend.values.front()), format_number(trend.values.back())));
  for (const RatioResult& ratio : briefing.diagnostic_ratios) {
    if (ratio.flag != Flag::normal)
      patterns.push_back(fmt::format("{} {}: {}", ratio.name, format_number(ratio.value, 3), ratio.interpretation));
  }
  for (const LabPatternMatch& match :
       std::span{briefing.known_patterns}.first(std::min<std::size_t>(3, briefing.known_patterns.size())))
    patterns.push_back(fmt::format("like {} (similarity {:.2f})", match.name, match.similarity_score));
  for (const LabPatternMatch& match : briefing.collectively_abnormal)
    patterns.push_back("in range, but together like " + match.name);
  std::vector<std::string> tests;
  for (const RecommendedTest& test : briefing.engine_recommended_tests) tests.push_back(test.name);
  const auto shown =
      std::span{briefing.engine_hypotheses}.first(std::min(hypotheses, briefing.engine_hypotheses.size()));
  return briefing.problem_representation + "\n" + list_of("Latest results", results) +
         list_of("Results that were not read", unread) + list_of("Patterns", patterns) +
         list_of("The engine's differential", lines_of(shown)) +
         list_of("Also present", lines_of(briefing.also_present)) +
         list_of("Can't miss", lines_of(briefing.cant_miss)) + list_of("Unexplained", briefing.unexplained_findings) +
         list_of("Tests that the engine would order", tests);
}

std::string differential_text(std::span<const CheckedHypothesis> hypotheses) {
  std::vector<std::string> lines;
  for (const CheckedHypothesis& one : hypotheses) {
    std::vector<std::string> evidence;
    for (const CheckedEvidence& item : one.evidence)
      evidence.push_back((item.supports ? "for: " : "against: ") + item.finding);
    lines.push_back(
        fmt::format("{}. {}, {:.2f} ({})", one.rank, one.name, one.posterior_probability, join(evidence, "; ")));
  }
  return lines.empty() ? "No diagnosis." : join(lines, "\n");
}

std::vector<std::string> objections_in(const CheckedClaims& checked) {
  std::vector<std::string> all = checked.verification_result.warnings;
  for (const Divergence& flag : checked.divergence_flags) all.push_back(flag.message);
  return all;
}

std::string literature_text(std::span<const LiteratureFinding> findings) {
  std::vector<std::string> lines;
  for (const LiteratureFinding& one : findings) {
    std::string line = fmt::format("{}: {}", join(one.relevant_diseases),
                                   one.raw_text.empty() ? one.finding_description : one.raw_text);
    if (one.reported_lr_positive) line += ", LR+ " + format_number(*one.reported_lr_positive, 3);
    if (one.reported_lr_negative) line += ", LR- " + format_number(*one.reported_lr_negative, 2);
    lines.push_back(fmt::format("{} [{}]", line, one.source));
  }
  return lines.empty() ? "Nothing was found." : join(lines, "\n");
}

}  // namespace noso::consult
