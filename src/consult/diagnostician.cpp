#include <fmt/format.h>

#include "clinical/strings.h"
#include "consult/briefs.h"
#include "consult/lab_checks.h"
#include "consult/roles.h"
#include "llm/session.h"

namespace noso::consult {
namespace {

struct Assessment {
  std::vector<ReadLab> lab_claims;
  std::vector<ClaimedDisease> differential;
  std::vector<std::string> recommended_tests;
  std::vector<std::string> knowledge_gaps;
  std::string summary;
};
BOOST_DESCRIBE_STRUCT(Assessment, (), (lab_claims, differential, recommended_tests, knowledge_gaps, summary))

constexpr std::size_t usual_width = 5;
constexpr std::size_t widened_width = 15;

ClaimedDisease claim_of(const Hypothesis& hypothesis) {
  ClaimedDisease claimed{hypothesis.name, hypothesis.posterior_probability};
  for (const auto* side : {&hypothesis.evidence_for, &hypothesis.evidence_against}) {
    std::size_t count = 0;
    for (const Evidence& evidence : *side) {
      if ((evidence.kind != EvidenceKind::present && evidence.kind != EvidenceKind::absent) || ++count > 4) continue;
      claimed.evidence.push_back(
          {(evidence.kind == EvidenceKind::absent ? "no " : "") + evidence.finding, evidence.supports});
    }
  }
  return claimed;
}

// The engine's own differential, with the dangers among it.
Claims from_briefing(const Briefing& briefing, std::size_t width) {
  Claims claims{.summary = briefing.problem_representation};
  std::vector<std::string> named;
  for (const auto* labs : {&briefing.critical_labs, &briefing.abnormal_labs}) {
    for (const LabValue& lab : *labs) {
      if (!contains(named, lab.name))
        claims.lab_claims.push_back({named.emplace_back(lab.name), std::string{name_of(lab.flag)}});
    }
  }
  for (const Hypothesis& one : briefing.engine_hypotheses) {
    if (one.rank <= width) claims.differential.push_back(claim_of(one));
  }
  for (const Hypothesis& one : briefing.cant_miss) {
    if (one.rank > width && one.posterior_probability >= 0.01) claims.differential.push_back(claim_of(one));
  }
  for (const RecommendedTest& test : briefing.engine_recommended_tests) claims.recommended_tests.push_back(test.name);
  return claims;
}

std::string question_for(const Table& table, const DiagnosticTask& task) {
  std::string question =
      llm::as_data("case", case_text(table.given)) +
      llm::as_data("briefing", briefing_text(table.so_far, task.widens ? widened_width : usual_width));
  if (task.has_literature) question += llm::as_data("literature", literature_text(table.so_far.literature_findings));
  if (task.earlier != nullptr) {
    question += llm::as_data("your_last_differential", differential_text(task.earlier->hypotheses));
    std::vector<std::string> objections = objections_in(*task.earlier);
    keep_first(objections, 12);
    if (!objections.empty()) question += llm::as_data("verifier", join(objections, "\n"));
  }
  if (task.challenge != nullptr)
    question +=
        llm::as_data("challenge", fmt::format("{}\nAlternatives: {}\n{}", join(task.challenge->objections, "\n"),
                                              join(task.challenge->alternatives), task.challenge->reflection));
  if (task.has_news) question += "The case has new results since your last differential. ";
  if (task.widens)
    question += "The differential is not narrowing: widen it to diseases that you have not yet considered. ";
  return question + fmt::format("This is iteration {}. Give your assessment.", task.iteration);
}

}  // namespace

Claims propose_differential(const Table& table, const DiagnosticTask& task) {
  if (!table.session.uses(AgentRole::diagnostician))
    return from_briefing(table.so_far, task.widens ? widened_width : usual_width);
  llm::Form<Assessment> form;
  form.at_most("differential", usual_width).at_most("differential.evidence", 3).at_most("differential.disease", 70);
  form.at_most("differential.evidence.finding", 60)
      .at_most("differential.evidence.source", 40)
      .at_most("lab_claims.test_name", 40);
  form.at_most("lab_claims", 6).at_most("recommended_tests", 3).at_most("knowledge_gaps", 2).at_most("summary", 400);
  if (!table.so_far.engine_hypotheses.empty()) form.at_least_one("differential");
  Assessment answer = table.session.ask(AgentRole::diagnostician, question_for(table, task), form);
  Claims claims{{},
                std::move(answer.differential),
                std::move(answer.recommended_tests),
                std::move(answer.knowledge_gaps),
                std::move(answer.summary)};
  for (const ReadLab& lab : answer.lab_claims) claims.lab_claims.push_back(lab.as_claim());
  return claims;
}

}  // namespace noso::consult
