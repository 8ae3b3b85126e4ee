#include <fmt/format.h>

#include <utility>

#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "report/coding_report.h"

namespace noso::report {
namespace {

std::vector<Row> rows_of(std::span<const CodeTitle> codes) {
  std::vector<Row> rows;
  for (const CodeTitle& one : codes)
    rows.push_back({{one.code, one.title}, {}, one.billable ? Tone::strong : Tone::plain});
  return rows;
}

}  // namespace

Document icd_report(const CodeDescription& description) {
  Document document{
      fmt::format("{} {}", description.code, description.title),
      {},
      fmt::format("{}, in the {} release.", description.billable ? "Billable" : "Not billable", description.release)};
  document.add("Under", rows_of(description.ancestors));
  document.add("Choices", rows_of(description.children));
  for (const std::string& kind : enum_names<icd::NoteKind>()) {
    std::vector<Row> rows;
    for (const CodeNote& note : description.notes) {
      if (name_of(note.kind) == kind) rows.push_back({{note.from, note.text}});
    }
    document.add(title_of(kind), std::move(rows));
  }
  return document;
}

Document icd_report(const std::vector<CodeHit>& hits) {
  Document document{"", {}, hits.empty() ? "No title or term has all of those words." : ""};
  std::vector<Row> rows;
  for (const CodeHit& hit : hits)
    rows.push_back({{hit.code + (hit.billable ? "" : "-"),
                     hit.matched == hit.title ? hit.title : fmt::format("{} ({})", hit.title, hit.matched)}});
  document.add("", std::move(rows));
  return document;
}

Document icd_report(const CodeValidation& validation) {
  Document document{
      "", {}, fmt::format("{}, by the {} release.", validation.valid ? "Valid" : "Not valid", validation.release)};
  document.add("Codes", rows_of(validation.codes));
  for (const bool is_error : {true, false}) {
    std::vector<Row> rows;
    for (const CodeProblem& problem : validation.problems) {
      if (problem.is_error == is_error)
        rows.push_back({{problem.code, problem.message}, {}, is_error ? Tone::alarm : Tone::caution});
    }
    document.add(is_error ? "Errors" : "To check against the note", std::move(rows));
  }
  return document;
}

}  // namespace noso::report
