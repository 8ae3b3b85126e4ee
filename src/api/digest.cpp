#include "api/digest.h"

#include <fmt/format.h>

#include <cmath>

#include "clinical/enum_names.h"
#include "clinical/strings.h"

namespace noso::api {
namespace {

std::vector<std::string> strongest(const std::vector<Evidence>& all, std::size_t most) {
  std::vector<std::string> names;
  for (const Evidence& evidence : all) {
    if (evidence.kind == EvidenceKind::absent) {
      names.push_back("absent: " + evidence.finding);
    } else if (evidence.kind != EvidenceKind::partial && evidence.kind <= EvidenceKind::course &&
               std::abs(evidence.log_ratio) > (evidence.kind < EvidenceKind::age ? 0 : 1)) {
      names.push_back(evidence.finding);
    }
  }
  keep_first(names, most);
  return names;
}

}  // namespace

std::string line_of(const LabValue& lab) {
  std::vector<std::string> remarks;
  if (lab.reference_low && lab.reference_high)
    remarks.push_back(fmt::format("{} to {}", format_number(*lab.reference_low), format_number(*lab.reference_high)));
  if (lab.z_score) remarks.push_back(fmt::format("z {:.1f}", *lab.z_score));
  if (lab.collected_at) remarks.push_back(*lab.collected_at);
  if (lab.note) remarks.push_back(*lab.note);
  const std::string value =
      lab.value ? fmt::format("{}{} {}", lab.comparator.value_or(""), format_number(*lab.value), lab.unit)
                : lab.value_as_given;
  return fmt::format("{} {}, {}{}{}", lab.name, trim(value), lab.is_critical ? "critically " : "", name_of(lab.flag),
                     remarks.empty() ? "" : " (" + join(remarks) + ")");
}

DifferentialDigest digest_of(const Briefing& briefing) {
  DifferentialDigest digest{.no_diagnosis_reason = briefing.no_diagnosis_reason};
  for (const LabValue& lab : briefing.critical_labs) digest.critical_labs.push_back(line_of(lab));
  for (const Hypothesis& one : briefing.engine_hypotheses) {
    digest.engine_hypotheses.push_back({one.disease, one.name, round_to_digits(one.posterior_probability, 2),
                                        strongest(one.evidence_for, 4), strongest(one.evidence_against, 2)});
  }
  for (const Hypothesis& one : briefing.cant_miss) digest.cant_miss.push_back(one.name);
  for (const UnreadLab& lab : briefing.unread_labs) {
    digest.not_read.push_back(fmt::format("{} {}: {}{}", lab.name_as_given, lab.value_as_given, lab.reason,
                                          lab.may_be_critical ? "; it may be critical" : ""));
  }
  append_all(digest.not_read, briefing.preprocessing_warnings);
  append_all(digest.not_read, briefing.unread_text);
  return digest;
}

std::vector<TestDigest> digest_of(const std::vector<RecommendedTest>& tests) {
  std::vector<TestDigest> digests;
  for (const RecommendedTest& test : tests)
    digests.push_back({test.name, round_to_digits(test.expected_information_gain, 2), test.looks_for});
  return digests;
}

}  // namespace noso::api
