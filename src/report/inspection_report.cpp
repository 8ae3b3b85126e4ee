#include "report/inspection_report.h"

#include <fmt/format.h>

#include <utility>

#include "clinical/enum_names.h"
#include "clinical/strings.h"

namespace noso::report {

Document inspection_report(const Inspection& inspection) {
  std::size_t read = 0;
  std::size_t unread = 0;
  for (const InspectedTest& test : inspection.tests) {
    read += test.read;
    unread += test.unread;
  }
  Document document{fmt::format("{}: {}, {} cases, {} results read and {} not", inspection.file,
                                replace_all(std::string{name_of(inspection.kind)}, "_", " "), inspection.cases, read,
                                unread)};
  if (!inspection.conventions.empty()) document.add("Layout", {{{join(inspection.conventions, "; ")}}});
  std::vector<Row> rows;
  for (const std::string& problem : inspection.problems) rows.push_back({{problem}, {}, Tone::caution});
  document.add("Problems", std::exchange(rows, {}));
  for (const auto& [header, read_as, unit, remark] : inspection.columns)
    rows.push_back({{header, read_as.empty() ? "not read" : read_as, unit, remark},
                    {},
                    read_as.empty() ? Tone::caution : Tone::plain});
  document.add("Columns", std::exchange(rows, {}), Tone::strong, {"Header", "Read as", "Unit", "Remark"});
  std::vector<Row> failures;
  for (const InspectedTest& test : inspection.tests) {
    std::vector<std::string> parts{test.name_as_given, test.specimen, test.unit_as_given};
    std::erase(parts, "");
    if (test.read > 0) rows.push_back({{std::to_string(test.read), test.test_name, join(parts)}});
    if (test.unread == 0) continue;
    const std::string hint = test.suggestion.empty() ? "" : fmt::format(" (an alias of {}?)", test.suggestion);
    failures.push_back({{std::to_string(test.unread), fmt::format("{}: {}{}", join(parts), test.reason, hint)}});
  }
  document.add("Tests that are read", std::move(rows), Tone::strong, {"Results", "Read as", "Given as"});
  if (!failures.empty())
    document.footer =
        "To teach a name, give --map 'NAME=analyte' for a table, or add it to the analyte's aliases in a --knowledge "
        "file.";
  document.add("Not read", std::move(failures), Tone::caution, {"Results", "Given as, and why"});
  return document;
}

}  // namespace noso::report
