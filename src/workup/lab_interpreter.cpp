#include <fmt/format.h>

#include "clinical/strings.h"
#include "consult/lab_checks.h"
#include "labs/patterns.h"
#include "llm/session.h"
#include "workup/agents.h"

namespace noso::workup {
namespace {

struct Interpretation {
  std::vector<consult::ReadLab> lab_claims;
  std::string interpretation;
};
BOOST_DESCRIBE_STRUCT(Interpretation, (), (lab_claims, interpretation))

bool is_passed_on(const LabValue& lab, const Desk& desk, const Assessment& all) {
  const Id analyte = desk.knowledge.analyte_keys.find(lab.test_name);
  return std::ranges::none_of(all.facts.picture.observations, [&](const inference::Observation& one) {
    const knowledge::Analyte& entry = desk.knowledge.analytes[analyte];
    return (one.finding == entry.low_finding || one.finding == entry.high_finding) && one.status == Status::present &&
           one.degree < desk.threshold(AgentRole::lab_interpreter, "least_degree");
  });
}

LabInterpretation from_flags(const Desk& desk, std::span<const LabValue> news, const Assessment& all) {
  LabInterpretation reading;
  std::vector<std::string> remarks;
  for (const LabValue& lab : news) {
    if (lab.flag == Flag::normal) continue;
    is_passed_on(lab, desk, all) ? remarks.push_back(fmt::format("{} {}", lab.name, name_of(lab.flag)))
                                 : reading.overlooked.push_back(lab.test_name);
  }
  const std::vector<LabPatternMatch> patterns = labs::match_patterns(all.facts.measurements, desk.knowledge);
  if (!remarks.empty() && !patterns.empty() && patterns.front().similarity_score > 0.75)
    remarks.push_back("together like " + patterns.front().name);
  reading.interpretation = remarks.empty() ? "Nothing abnormal." : join(remarks, "; ");
  return reading;
}

LabInterpretation from_model(const Desk& desk, std::span<const LabValue> news, const Assessment& all) {
  std::vector<std::string> lines;
  for (const LabValue& lab : news) lines.push_back(consult::describe_lab(lab));
  const Interpretation answer =
      desk.session.ask(AgentRole::lab_interpreter,
                       llm::as_data("history", desk.so_far.history) + llm::as_data("results", join(lines, "\n")),
                       llm::Form<Interpretation>{}
                           .at_most("lab_claims", news.size())
                           .at_most("lab_claims.test_name", 40)
                           .at_most("interpretation", 250),
                       skill_of(desk.skills, AgentRole::lab_interpreter).instructions);
  LabInterpretation reading{answer.interpretation};
  for (const consult::ReadLab& claim : answer.lab_claims)
    append_all(reading.lab_claim_checks, consult::check_lab_claim(claim.as_claim(), all.facts, desk.knowledge));
  for (const LabClaimCheck& check : reading.lab_claim_checks) {
    if (!check.consistent)
      reading.interpretation += fmt::format(" [Wrong: '{}'; {}.]", check.claim, *check.discrepancy);
  }
  for (const LabValue& lab : news) {
    if (lab.flag != Flag::normal &&
        std::ranges::count(reading.lab_claim_checks, lab.test_name, &LabClaimCheck::test_name) == 0)
      reading.overlooked.push_back(lab.test_name);
  }
  return reading;
}

}  // namespace

LabInterpretation interpret_labs(const Desk& desk, std::span<const LabValue> news, const Assessment& all) {
  LabInterpretation reading =
      desk.session.uses(AgentRole::lab_interpreter) ? from_model(desk, news, all) : from_flags(desk, news, all);
  for (const LabValue& lab : news) {
    if (lab.flag != Flag::normal) reading.abnormal.push_back(lab.test_name);
    reading.overlooks_critical |= lab.is_critical && contains(reading.overlooked, lab.test_name);
  }
  return reading;
}

}  // namespace noso::workup
