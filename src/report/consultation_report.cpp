#include "report/consultation_report.h"

#include <fmt/format.h>

#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "report/briefing_report.h"
#include "report/figures.h"

namespace noso::report {
namespace {

std::string chain_of(const CheckedHypothesis& hypothesis, bool supports) {
  constexpr std::array marks{"", " [CONTRADICTED]", " [not found]", " [unchecked]"};
  std::vector<std::string> links;
  for (const CheckedEvidence& one : hypothesis.evidence) {
    if (one.supports != supports) continue;
    const std::string ratio = one.likelihood_ratio
                                  ? fmt::format(" (LR {}, {})", format_number(*one.likelihood_ratio, 2),
                                                one.source.empty() ? "unsourced" : one.source)
                                  : "";
    add_once(links, one.finding + ratio + marks.at(static_cast<std::size_t>(one.grounding)));
  }
  return join(links);
}

std::vector<Row> hypothesis_rows(const std::vector<CheckedHypothesis>& hypotheses) {
  std::vector<Row> rows;
  for (const CheckedHypothesis& one : hypotheses) {
    const std::string rank = one.engine_rank ? fmt::format(", rank {}", *one.engine_rank) : "";
    // A probability that was left out, or was no number, is held as 0.
    const std::string claimed = one.posterior_probability > 0 ? percent(one.posterior_probability) : "-";
    Row& row = rows.emplace_back(
        Row{{fmt::format("{:>3}", claimed), one.name,
             one.engine_probability ? "engine: " + percent(*one.engine_probability) + rank : "unknown to the engine"},
            {},
            one.rank == 1 ? Tone::strong : Tone::plain,
            one.posterior_probability});
    for (const bool supports : {true, false}) {
      if (const std::string chain = chain_of(one, supports); !chain.empty() && one.rank <= 5)
        row.remarks.push_back((supports ? "for: " : "against: ") + chain);
    }
  }
  return rows;
}

void add_checks(Document& document, const CheckedClaims& checked) {
  const VerificationResult& result = checked.verification_result;
  std::vector<Row> rows = text_rows(result.warnings, Tone::caution);
  rows.push_back({{fmt::format("Lab claims checked: {}. Ratios: {}. Citations: {}. Inconsistencies: {}.",
                               result.lab_claim_checks.size(), result.lr_source_checks.size(),
                               result.citation_checks.size(), result.inconsistencies_found)},
                  {},
                  result.overall_consistent ? Tone::good : Tone::alarm});
  document.add("Verification", std::move(rows));
  std::vector<Row> flags;
  for (const Divergence& flag : checked.divergence_flags) flags.push_back({{flag.message}, {}, Tone::caution});
  document.add("Divergence from the engine", std::move(flags));
}

std::vector<Row> challenge_rows(const Challenge& challenge) {
  std::vector<Row> rows = text_rows(challenge.objections);
  if (!challenge.alternatives.empty()) rows.push_back({{"Also consider: " + join(challenge.alternatives)}});
  rows.push_back({{challenge.reflection}, {}, challenge.blocks ? Tone::caution : Tone::faint});
  return rows;
}

void add_team(Document& document, const Consultation& result) {
  const std::string* model = value_at(result.agents, "diagnostician");
  const bool is_offline = model == nullptr || *model == "none";
  document.add(is_offline ? "Differential of the offline team"
                          : fmt::format("Differential of {} (its own probabilities, not calibrated)", *model),
               result.hypotheses.empty() ? text_rows({"No diagnosis."}) : hypothesis_rows(result.hypotheses));
  std::vector<Row> words;
  if (!result.summary.empty()) words.push_back({{result.summary}});
  if (!result.recommended_tests.empty()) words.push_back({{"Would order: " + join(result.recommended_tests, "; ")}});
  if (!result.knowledge_gaps.empty()) words.push_back({{"Does not know: " + join(result.knowledge_gaps, "; ")}});
  if (!is_offline) document.add("In the model's words, unverified", std::move(words));
  add_checks(document, result);
  if (const auto& challenge = result.iterations.back().challenge) document.add("Challenge", challenge_rows(*challenge));
}

void add_process(Document& document, const Consultation& result, bool show_steps) {
  std::vector<Row> rows;
  for (const IntakeFinding& one : result.intake_findings) {
    if (!one.rejection || show_steps)
      rows.push_back({{(one.status == Status::absent ? "no " : "") + one.finding, '"' + one.quote + '"',
                       one.rejection.value_or("")},
                      {},
                      one.rejection ? Tone::faint : Tone::plain});
  }
  document.add("Findings added by the model", std::exchange(rows, {}));
  for (const LiteratureFinding& one : result.literature_findings) {
    const std::string ratio = one.reported_lr_positive ? ", LR+ " + format_number(*one.reported_lr_positive, 3) : "";
    rows.push_back(
        {{fmt::format("{}: {}{} ({})", join(one.relevant_diseases), one.finding_description, ratio, one.source)}});
    if (!one.raw_text.empty()) rows.back().remarks.push_back('"' + one.raw_text + '"');
  }
  document.add("Literature", std::exchange(rows, {}));
  if (show_steps) rows = text_rows(result.reasoning_trace, Tone::faint);
  if (result.finished)
    rows.push_back({{fmt::format("{} after iteration {}: {}.", result.converged ? "Converged" : "Not converged",
                                 result.iterations.size(), result.convergence_reason)}});
  if (result.usage.calls + result.usage.cached_calls > 0) rows.push_back({{usage_text(result.usage)}});
  if (result.run) rows.push_back({{saved_text(*result.run, result.forked_from)}});
  document.add("Consultation", std::move(rows));
}

}  // namespace

Document consultation_report(const Consultation& consultation, bool show_id, bool show_steps) {
  Document document = briefing_report(consultation, show_id);
  Document team;
  team.add(consultation.finished ? "Warnings" : "The consultation did not finish",
           text_rows(consultation.errors, Tone::caution), Tone::caution);
  if (!consultation.hypotheses.empty() || consultation.finished) add_team(team, consultation);
  // What is critical stays on top.
  const auto own = std::ranges::find(document.blocks, Tone::strong, &Block::tone);
  if (own != document.blocks.end()) own->heading = "The engine's own: " + lower(own->heading);
  document.blocks.insert(own, team.blocks.begin(), team.blocks.end());
  add_process(document, consultation, show_steps);
  return document;
}

Document verification_report(const CheckedClaims& checked) {
  Document document{checked.verification_result.overall_consistent ? "No claim is inconsistent with the case"
                                                                   : "Some claims are inconsistent",
                    {},
                    std::string{not_a_device}};
  document.add("Differential as claimed", hypothesis_rows(checked.hypotheses));
  add_checks(document, checked);
  return document;
}

}  // namespace noso::report
