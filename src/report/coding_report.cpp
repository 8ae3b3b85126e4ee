#include "report/coding_report.h"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "report/figures.h"

namespace noso::report {
namespace {

std::string quoted(const AssignedCode& assigned) {
  std::vector<std::string> quotes;
  for (const Quote& quote : assigned.evidence) quotes.push_back('"' + quote.text + '"');
  return join(quotes);
}

// Depth first, so that each batch stands under the one that opened it.
void add_branch(const Coding& coding, const std::string& parent, std::vector<Row>& rows) {
  for (const auto& [id, batch] : coding.batch_data) {
    if (batch.parent_id != parent) continue;
    const std::string choice = batch.selected.empty() ? "none" : join(batch.selected);
    Row row{{fmt::format("{} {}", std::string(batch.depth + 1, '.'), id),
             fmt::format("{} of {}", choice, batch.candidates.size())}};
    batch.selected.empty() ? void(row.tone = Tone::faint) : row.remarks.push_back(batch.reasoning);
    rows.push_back(std::move(row));
    add_branch(coding, id, rows);
  }
}

}  // namespace

Document coding_report(const Coding& coding, bool show_id, bool show_tree) {
  Document document{fmt::format("{}ICD-10-CM, {} release, {}", show_id ? "Case " + coding.id + ": " : "",
                                coding.release, name_of(coding.setting)),
                    {},
                    coding.notice};
  std::vector<Row> rows;
  for (const AssignedCode& assigned : coding.codes)
    rows.push_back({{assigned.code, assigned.title}, {quoted(assigned) + ": " + assigned.reason}, Tone::strong});
  if (rows.empty())
    rows.push_back({{coding.model ? "None that the verifier accepts." : "None: the note names nothing to code."}});
  document.add("Codes", std::exchange(rows, {}));
  for (const ClinicianQuery& query : coding.queries) rows.push_back({{query.code, query.question}, query.choices});
  document.add("Ask the clinician", std::exchange(rows, {}));
  for (const AssignedCode& aside : coding.set_aside)
    rows.push_back(
        {{aside.code, aside.title}, {aside.evidence.empty() ? aside.reason : quoted(aside) + ": " + aside.reason}});
  document.add("Set aside", std::exchange(rows, {}));
  if (show_tree) add_branch(coding, "", rows);
  document.add("Decisions", std::exchange(rows, {}));
  for (const std::string& warning : coding.warnings) rows.push_back({{warning}, {}, Tone::caution});
  document.add("Warnings", std::exchange(rows, {}));
  if (coding.model)
    rows = text_rows({fmt::format("{} answered: {}", *coding.model,
                                  coding.final_nodes.empty() ? "no codes" : join(coding.final_nodes)),
                      usage_text(coding.usage.value_or(Usage{}))});
  if (coding.run) rows.push_back({{saved_text(*coding.run, coding.forked_from)}});
  document.add("Run", std::move(rows));
  return document;
}

Document code_run_report(const evaluation::CodeRun& run, bool list_misses) {
  Document document{fmt::format("Coding of {} cases{}, {} release", run.cases.size(),
                                run.agent == "none" ? "" : " by " + run.agent, run.release),
                    {},
                    "A case that fails counts as giving no code."};
  std::vector<Row> rows;
  add_metrics(document, run.metrics, run.usage);
  std::map<evaluation::CodeMatch, double> counts;
  double all = 0;
  std::vector<Row> misses;
  for (const evaluation::CodeOutcome& one : run.cases) {
    for (const evaluation::ExpectedCode& expected : one.expected) {
      ++counts[expected.match];
      ++all;
      if (expected.match == evaluation::CodeMatch::exact) continue;
      misses.push_back(
          {{one.id, expected.code, std::string{name_of(expected.match)},
            expected.astray_at.value_or("") + (expected.taken.empty() ? "" : ", which took " + join(expected.taken))}});
    }
    if (!one.other.empty()) misses.push_back({{one.id, "", "other", join(one.other)}});
  }
  for (const auto& [match, count] : counts)
    rows.push_back({{std::string{name_of(match)}, format_number(count, 9)}, {}, Tone::plain, count / all});
  document.add("Expected codes", std::move(rows));
  if (list_misses)
    document.add("Misses", std::move(misses), Tone::strong, {"Case", "Expected", "Outcome", "Astray at"});
  return document;
}

}  // namespace noso::report
