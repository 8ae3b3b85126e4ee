#include "formats/inspection.h"

#include <fmt/format.h>

#include "clinical/enum_names.h"
#include "clinical/error.h"
#include "clinical/strings.h"
#include "formats/case_parser.h"
#include "labs/identify.h"
#include "labs/measurements.h"

namespace noso::formats {
namespace {

using knowledge::Knowledge;

constexpr std::size_t most_problems = 30;

void describe_table(const Table& table, const Knowledge& knowledge, Inspection& inspection) {
  const Layout& layout = table.layout();
  auto& conventions = inspection.conventions;
  conventions.push_back(fmt::format("headers in row {}", layout.header_row + 1));
  conventions.push_back(layout.delimiter == '\t' ? "cells split at tabs"
                                                 : fmt::format("cells split at '{}'", layout.delimiter));
  if (layout.has_units_row) conventions.emplace_back("a row of units");
  if (layout.decimal != DecimalMark::unknown) conventions.push_back(fmt::format("decimal {}", name_of(layout.decimal)));
  if (table.date_order() != DateOrder::unknown)
    conventions.push_back(fmt::format("dates {}", name_of(table.date_order())));
  for (const Column& column : layout.columns) {
    InspectedColumn shown{column.header, std::string{name_of(column.role)}, column.unit, column.remark};
    std::vector<std::string> keys;
    for (const Id id : column.analytes) {
      if (column.analytes.size() == 1 || column.unit.empty() || knowledge.analytes[id].conversion_from(column.unit))
        keys.push_back(knowledge.analytes[id].key);
    }
    if (column.role == Role::result) shown.read_as = join(keys, " or ");
    if (column.role == Role::unknown) {
      const std::string close = labs::closest_analyte(column.test_name, "", knowledge);
      shown.read_as.clear();
      if (!close.empty()) shown.remark = fmt::format("if it is {0}, give --map '{1}={0}'", close, column.header);
    }
    inspection.columns.push_back(std::move(shown));
  }
}

class TestCounter {
 public:
  void add(const Case& given, UnitSystem units, const Knowledge& knowledge) {
    const labs::Measurements measurements{given.results, given.patient, units, knowledge};
    auto result = measurements.results().begin();
    auto unread = measurements.unread().begin();
    for (std::size_t i = 0; i < given.results.size(); ++i) {
      const LabEntry& entry = given.results[i];
      InspectedTest& test = tests_[{entry.test_name, entry.specimen, entry.unit}];
      if (result != measurements.results().end() && result->entry == i) {
        ++test.read;
        test.test_name = (result++)->shown.test_name;
        continue;
      }
      if (test.unread++ == 0) test.reason = unread->reason;
      ++unread;
    }
  }

  std::vector<InspectedTest> take(const Knowledge& knowledge) {
    std::vector<InspectedTest> all;
    for (auto& [key, test] : tests_) {
      std::tie(test.name_as_given, test.specimen, test.unit_as_given) = key;
      if (test.reason.starts_with("unknown test"))
        test.suggestion = labs::closest_analyte(test.name_as_given, test.specimen, knowledge);
      all.push_back(std::move(test));
    }
    std::ranges::stable_sort(all, std::greater{}, &InspectedTest::unread);
    return all;
  }

 private:
  std::map<std::tuple<std::string, std::string, std::string>, InspectedTest> tests_;
};

}  // namespace

Inspection inspect(RecordReader& reader, UnitSystem units, const Knowledge& knowledge) {
  Inspection inspection;
  inspection.file = reader.file();
  inspection.kind = reader.kind();
  const auto note = [&](const std::string& problem) {
    if (!problem.empty() && inspection.problems.size() < most_problems) add_once(inspection.problems, problem);
  };
  TestCounter counter;
  try {
    while (const auto record = reader.next()) {
      const ParsedCase parsed = parse_case(*record);
      ++inspection.cases;
      note(parsed.error);
      for (const std::string& warning : parsed.given.warnings) note(warning);
      counter.add(parsed.given, units, knowledge);
    }
  } catch (const InputError& error) {
    inspection.problems.insert(inspection.problems.begin(), error.what());
  }
  for (const std::string& warning : reader.take_warnings()) note(warning);
  if (reader.table() != nullptr) describe_table(*reader.table(), knowledge, inspection);
  inspection.tests = counter.take(knowledge);
  return inspection;
}

}  // namespace noso::formats
