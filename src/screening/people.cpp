#include "screening/people.h"

#include <fmt/format.h>

#include "clinical/strings.h"
#include "formats/case_parser.h"
#include "formats/fields.h"
#include "labs/convert.h"
#include "labs/interpret.h"
#include "text/reader.h"

namespace noso::screening {

using formats::Role;

std::optional<Portion> next_portion(formats::RecordReader& reader, std::size_t& people_so_far) {
  constexpr std::size_t most_rows = 256;
  Portion portion;
  if (reader.kind() == formats::FileKind::wide_table) {
    portion.rows = reader.next_rows(most_rows);
  } else if (auto record = reader.next()) {
    portion.records.push_back(std::move(*record));
  }
  portion.first_number = people_so_far + 1;
  portion.bytes_read = reader.bytes_read();
  people_so_far += portion.rows.size() + portion.records.size();
  return people_so_far < portion.first_number ? std::nullopt : std::optional{std::move(portion)};
}

PersonReader::PersonReader(const formats::RecordReader& reader, UnitSystem units, const knowledge::Knowledge& knowledge)
    : table_{reader.table()},
      file_{reader.file()},
      units_{units},
      knowledge_{&knowledge},
      person_{"", labs::Panel{knowledge}} {
  if (reader.kind() == formats::FileKind::wide_table) plan_plain_rows();
}

// Most rows hold only plain numbers under headers with units, and those need none of the general reader's work.
void PersonReader::plan_plain_rows() {
  const formats::Layout& layout = table_->layout();
  person_columns_ = {layout.column_of(Role::id), layout.column_of(Role::age), layout.column_of(Role::sex),
                     layout.column_of(Role::pregnant)};
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const formats::Column& column = layout.columns[i];
    const bool is_plain = column.role == Role::id || column.role == Role::sex || column.role == Role::pregnant ||
                          column.role == Role::ignore || column.role == Role::unknown ||
                          (column.role == Role::age && column.unit.empty());
    if (is_plain) continue;
    const auto way = column.role == Role::result && column.unit_column == formats::no_column
                         ? labs::plain_conversion(column.test_name, column.loinc_code, column.unit, *knowledge_)
                         : std::nullopt;
    if (!way || std::ranges::count(plain_, way->first, &PlainColumn::analyte) > 0) {
      plain_.clear();
      return;
    }
    plain_.push_back({i, way->first, way->second});
  }
}

const std::vector<knowledge::Limits>& PersonReader::ranges_for(const PatientProfile& patient) {
  constexpr std::size_t most_kept = 1000;
  if (ranges_.size() > most_kept) ranges_.clear();
  auto& ranges = ranges_[{patient.age, patient.sex, patient.pregnant.value_or(false)}];
  for (std::size_t i = ranges.size(); i < plain_.size(); ++i)
    ranges.push_back(knowledge_->analytes[plain_[i].analyte].range_for(patient));
  return ranges;
}

bool PersonReader::read_plain_row() {
  if (plain_.empty() || !table_->fault_in(cells_).empty()) return false;
  const auto& [id, age, sex, pregnant] = person_columns_;
  const PatientProfile patient{formats::age_from(cells_[age]), formats::sex_from(cells_[sex]),
                               formats::truth_from(cells_[pregnant])};
  if ((!patient.age && !cells_[age].empty()) || (!patient.sex && !cells_[sex].empty()) ||
      (!patient.pregnant && !cells_[pregnant].empty()))
    return false;
  if (patient.pregnant == true) return false;
  if (!std::exchange(panel_is_plain_, true)) person_.panel = labs::Panel{*knowledge_};
  person_.panel.set_person(patient);
  const std::vector<knowledge::Limits>& ranges = ranges_for(patient);
  const formats::Layout& layout = table_->layout();
  for (std::size_t i = 0; i < plain_.size(); ++i) {
    const std::string_view cell = cells_[plain_[i].column];
    const knowledge::Analyte& analyte = knowledge_->analytes[plain_[i].analyte];
    double& value = person_.panel.values[plain_[i].analyte];
    value = NAN;
    if (formats::is_missing(cell)) continue;
    const auto number = formats::plain_number(cell, layout);
    if (!number) return false;
    const auto& [unit, factor, offset] = plain_[i].conversion;
    value = factor == 1 && offset == 0 ? *number : round_to_digits((*number * factor) + offset, 6);
    if (!analyte.plausible.holds(value)) return false;
    person_.panel.ranges[plain_[i].analyte] = ranges[i];
    if (labs::is_critical(value, ranges[i], analyte)) person_.critical_analytes.push_back(analyte.key);
  }
  return true;
}

void PersonReader::read_case(const formats::ParsedCase& parsed) {
  const text::Reading reading = text::read_case(parsed.given, *knowledge_);
  const labs::Measurements measurements{reading.results, reading.patient, units_, *knowledge_};
  panel_is_plain_ = false;
  person_ = {parsed.given.id,
             labs::panel_of(measurements, reading.patient, *knowledge_),
             {},
             measurements.unread(),
             parsed.given.warnings,
             parsed.error};
  for (const labs::Result& result : measurements.results()) {
    if (result.shown.is_critical && result.shown.latest && !result.shown.derived)
      add_once(person_.critical_analytes, result.shown.test_name);
  }
  person_.warnings.insert(person_.warnings.end(), measurements.warnings().begin(), measurements.warnings().end());
}

void PersonReader::read(const Portion& portion, const std::function<void(Person&, const formats::Labels&)>& visit) {
  for (const formats::Record& record : portion.records) {
    const formats::ParsedCase parsed = formats::parse_case(record);
    read_case(parsed);
    visit(person_, parsed.labels);
  }
  std::size_t number = portion.first_number;
  for (const formats::Row& row : portion.rows) {
    cells_.assign(row.text, table_->layout().delimiter);
    person_.id = person_columns_[0] == formats::no_column ? std::to_string(number++) : cells_[person_columns_[0]];
    if (person_.id.empty()) person_.id = fmt::format("line {}", row.line);
    person_.critical_analytes.clear();
    person_.unread_labs.clear();
    person_.warnings.clear();
    person_.error.clear();
    if (read_plain_row()) {
      visit(person_, {});
      continue;
    }
    formats::ParsedCase parsed = formats::case_from_rows(*table_, table_->date_order(), {&row, 1}, person_.id);
    if (!parsed.error.empty()) parsed.error = file_ + ": " + parsed.error;
    // A column that is not read was named once for the whole table.
    std::erase_if(parsed.given.results, [&](const LabEntry& entry) {
      return std::ranges::any_of(table_->layout().columns, [&](const formats::Column& column) {
        return column.role == Role::unknown && column.test_name == entry.test_name;
      });
    });
    read_case(parsed);
    visit(person_, parsed.labels);
  }
}

}  // namespace noso::screening
