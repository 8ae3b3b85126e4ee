#include "formats/risk_assessment.h"

#include <fmt/format.h>

#include "clinical/strings.h"
#include "serial/json_writer.h"

namespace noso::formats {
namespace {

using serial::to_json;

std::string prediction(const Hypothesis& hypothesis) {
  const std::string coding =
      hypothesis.icd10.empty()
          ? ""
          : fmt::format(R"("coding":[{{"system":"http://hl7.org/fhir/sid/icd-10-cm","code":{}}}],)",
                        to_json(hypothesis.icd10));
  const std::string rationale =
      hypothesis.key_findings.empty() ? "" : R"(,"rationale":)" + to_json(join(hypothesis.key_findings, "; "));
  // R4 states a probability as a percentage.
  return fmt::format(R"({{"outcome":{{{}"text":{}}},"probabilityDecimal":{}{}}})", coding, to_json(hypothesis.name),
                     to_json(round_to_digits(100 * hypothesis.posterior_probability, 4)), rationale);
}

std::vector<std::string> notes_of(const Briefing& briefing) {
  std::vector<std::string> notes;
  for (const LabValue& lab : briefing.critical_labs)
    notes.push_back(fmt::format("Critical: {} {} {}", lab.name, lab.value_as_given, lab.unit_as_given));
  for (const Hypothesis& danger : briefing.cant_miss) notes.push_back("Can't miss: " + danger.name);
  if (briefing.no_diagnosis_reason) notes.push_back(*briefing.no_diagnosis_reason);
  for (const UnreadLab& lab : briefing.unread_labs)
    add_once(notes, fmt::format("Not read: {} {} ({})", lab.name_as_given, lab.value_as_given, lab.reason));
  notes.push_back("Probabilities are percentages. " + briefing.notice);
  for (std::string& note : notes) note = R"({"text":)" + to_json(std::string{trim(note)}) + "}";
  return notes;
}

}  // namespace

std::string to_risk_assessment(const Briefing& briefing, const std::string& subject) {
  std::vector<std::string> predictions;
  for (const Hypothesis& hypothesis : briefing.engine_hypotheses) predictions.push_back(prediction(hypothesis));
  return fmt::format(
      R"({{"resourceType":"RiskAssessment","status":"preliminary","method":{{"text":"noso differential diagnosis"}},)"
      R"("subject":{{{}}},{}"note":[{}]}})",
      subject.empty() ? R"("identifier":{"value":)" + to_json(briefing.id) + "}" : R"("reference":)" + to_json(subject),
      predictions.empty() ? "" : fmt::format(R"("prediction":[{}],)", join(predictions, ",")),
      join(notes_of(briefing), ","));
}

std::string to_operation_outcome(const FailedCase& failed) {
  return fmt::format(
      R"({{"resourceType":"OperationOutcome","issue":[{{"severity":"error","code":"invalid","diagnostics":{}}}]}})",
      to_json(failed.error));
}

}  // namespace noso::formats
