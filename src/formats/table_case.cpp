#include "formats/table_case.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "files/workbook.h"
#include "formats/fields.h"
#include "formats/ledger.h"
#include "formats/tally.h"

namespace noso::formats {
namespace {

// The ids of OMOP's operators, where 0 is none.
constexpr auto omop_operators = std::to_array<std::pair<double, std::string_view>>(
    {{0.0, ""}, {4172703.0, ""}, {4171756.0, "<"}, {4171754.0, "<="}, {4172704.0, ">"}, {4171755.0, ">="}});

void add_comparator(LabEntry& entry, std::string_view comparator) {
  if (const auto id = to_number(comparator)) {
    const auto* const known = std::ranges::find(omop_operators, *id, &std::pair<double, std::string_view>::first);
    if (known == omop_operators.end()) {
      entry.refusal = fmt::format("its comparator '{}' is unknown", comparator);
      return;
    }
    comparator = known->second;
  }
  if (!entry.value.starts_with(comparator)) entry.value.insert(0, comparator);
}

class CaseBuilder {
 public:
  CaseBuilder(const Table& table, DateOrder order) : table_{table}, layout_{table.layout()}, order_{order} {}

  void add(const Row& row) {
    cells_.assign(row.text, layout_.delimiter);
    place_ = fmt::format("line {}", row.line);
    if (const std::string fault = table_.fault_in(cells_); !fault.empty()) throw InputError{fault};
    require_one(layout_.is_long ? Role::test : Role::date);
    LabEntry common;
    common.field = place_;
    common.collected_at = when();
    common.specimen = cell(Role::specimen);
    common.panel = start_of(cell(Role::panel), 200);
    read_person(parse_timestamp(common.collected_at));
    for (std::size_t i = 0; i < layout_.columns.size(); ++i) {
      if (!is_missing(cells_[i])) read_cell(i, common);
    }
    if (layout_.is_long && layout_.column_of(Role::value) != no_column) add_long_result(common, value_cell());
  }

  // Gives the row's fault, if any.
  std::string add_or_list_as_unread(const Row& row) {
    try {
      add(row);
      return "";
    } catch (const limits::Exceeded&) {
      throw;
    } catch (const InputError& fault) {
      add_unread_row(row, fault.what());
      return fault.what();
    }
  }

  void add_unread_row(const Row& row, const std::string& fault) {
    LabEntry entry;
    entry.test_name = entry.field = place_;
    entry.value = row.text.substr(0, row.text.find('\n'));
    entry.refusal = fault;
    tally_.add(entry);
    parsed_.given.warnings.push_back(place_ + ": " + fault);
    parsed_.given.results.push_back(std::move(entry));
  }

  [[nodiscard]] const std::string& conflict() const { return conflict_; }

  ParsedCase take() {
    for (LabEntry& entry : ledger_.take()) add_result(parsed_.given, std::move(entry));
    set_age_from_birth(parsed_.given, birth_date_);
    if (layout_.is_long && layout_.column_of(Role::id) == no_column && !layout_.title.empty())
      parsed_.given.passages.push_back({"title", join(layout_.title, "\n"), Section::present});
    return std::move(parsed_);
  }

 private:
  [[nodiscard]] std::string cell(Role role) const {
    const std::string_view text = cells_[layout_.column_of(role)];
    // NA is also sodium.
    return is_missing(text) && (role != Role::test || lower(text) != "na") ? "" : std::string{text};
  }

  [[nodiscard]] std::string unit_of(const Column& column) const {
    const std::string_view own = cells_[column.unit_column];
    return is_missing(own) ? column.unit : std::string{own};
  }

  // A table may have a column for numbers beside one for words.
  [[nodiscard]] std::size_t value_cell() const {
    std::size_t chosen = layout_.column_of(Role::value);
    for (std::size_t i = 0; i < layout_.columns.size(); ++i) {
      const bool is_blank = is_missing(cells_[chosen]) || cells_[chosen].starts_with("__");
      if (layout_.columns[i].role != Role::value || !is_blank || is_missing(cells_[i])) continue;
      // The same header again belongs with another unit or date.
      if (layout_.columns[i].header != layout_.columns[chosen].header) chosen = i;
    }
    return chosen;
  }

  [[nodiscard]] std::string iso_date(const std::string& text) const {
    const auto days = to_number(with_point(text, layout_.decimal));
    // A spreadsheet's count of days, between 1910 and 2119. Four digits would be a year, and 040324 is no count.
    if (days && *days > 3700 && *days < 80'000 && text[0] != '0') return format_timestamp(from_spreadsheet_days(*days));
    if (const auto hours = parse_timestamp(text, order_)) return format_timestamp(*hours);
    if (order_ == DateOrder::unknown && parse_timestamp(text, DateOrder::day_first))
      throw InputError{unclear_date_message(text)};
    return text;
  }

  // Visits or tests that stand side by side would all get the date or the name of the first.
  void require_one(Role role) const {
    const std::size_t used = layout_.column_of(role);
    if (used == no_column) return;
    const std::string& header = layout_.columns[used].header;
    for (std::size_t i = 0; i < layout_.columns.size(); ++i) {
      if (layout_.columns[i].header == header && !is_missing(cells_[i]) && cells_[i] != cells_[used])
        throw InputError{fmt::format("its '{}' columns differ; give each {} a row of its own", header,
                                     role == Role::test ? "test" : "date")};
    }
  }

  // "8:30" from the "1899-12-30 8:30" that is left of a spreadsheet's time.
  static std::string clock_in(const std::string& time) {
    const std::size_t colon = time.find(':');
    return colon != std::string::npos && colon > 6 ? time.substr(time.find_last_of(" T", colon) + 1) : time;
  }

  [[nodiscard]] std::string when() {
    std::string date = iso_date(cell(Role::date));
    const std::string time = cell(Role::time);
    if (date.empty() || time.empty()) return date.empty() ? iso_date(time) : date;
    const auto day = parse_timestamp(date);
    const auto fraction = to_number(with_point(time, layout_.decimal));
    if (day && fraction && *fraction >= 0 && *fraction < 1) return format_timestamp(*day + (24 * *fraction));
    if (!day || date.size() != 10) return date;
    const auto both = parse_timestamp(date + " " + clock_in(time));
    if (!both) warn(Role::time, "is not a time of day, so its results count as the first of their day");
    return both ? format_timestamp(*both) : date;
  }

  void warn(Role role, std::string_view cause) {
    add_to_list(parsed_.given.warnings,
                fmt::format("{}: '{}' {}", layout_.columns[layout_.column_of(role)].header, cell(role), cause));
  }

  void note_conflict(bool differs, std::string_view what) {
    if (differs && conflict_.empty())
      conflict_ =
          fmt::format("{}: the {} differs from this patient's earlier rows, so they may be two people", place_, what);
  }

  void read_person(std::optional<double> hours) {
    PatientProfile& patient = parsed_.given.patient;
    const bool is_latest = hours >= latest_;
    if (const auto sex = sex_from(cell(Role::sex))) {
      note_conflict(patient.sex.value_or(*sex) != *sex, "sex");
      patient.sex = sex;
    } else if (!contains(std::to_array<std::string_view>({"", "u", "unknown"}), lower(cell(Role::sex)))) {
      warn(Role::sex, "is not male, female or other");
    }
    if (const std::string born = iso_date(cell(Role::birth_date)); !born.empty()) {
      note_conflict(!birth_date_.empty() && born != birth_date_, "date of birth");
      birth_date_ = born;
    }
    if (!cell(Role::age).empty()) read_age(hours, is_latest);
    const auto pregnant = truth_from(cell(Role::pregnant));
    if (!pregnant && !cell(Role::pregnant).empty()) warn(Role::pregnant, "is not yes or no");
    if (pregnant && is_latest) patient.pregnant = pregnant;
    if (is_latest) latest_ = hours;
  }

  void read_age(std::optional<double> hours, bool is_latest) {
    std::optional<double>& known = parsed_.given.patient.age;
    const std::string text = with_point(cell(Role::age), layout_.decimal);
    const Column& column = layout_.columns[layout_.column_of(Role::age)];
    const auto age = age_from(to_number(text) ? text + unit_of(column) : text);
    if (!age) {
      warn(Role::age, "is not a possible age");
      return;
    }
    if (known && hours && latest_)
      note_conflict(std::abs(*age - *known) > 2 + (std::abs(*hours - *latest_) / 8766), "age");
    if (is_latest || !known) known = age;
  }

  // The text with its number as the table means it, whatever bound or unit stands around that. None if it is unclear.
  [[nodiscard]] std::optional<std::string> with_settled_mark(std::string_view text) const {
    const std::size_t begin = std::min(text.size(), text.find_first_not_of("<>=≤≥+- "));
    const std::size_t end = std::min(text.size(), text.find_first_not_of("0123456789.,", begin));
    std::string figures{text.substr(begin, end - begin)};
    if (!may_group_thousands(figures) || lower(text.substr(end, 1)) == "e") return with_point(text, layout_.decimal);
    if (layout_.decimal == DecimalMark::unknown && (contains(figures, ',') || layout_.delimiter == ';'))
      return std::nullopt;
    if (layout_.decimal == DecimalMark::comma) {
      std::erase(figures, '.');
      std::ranges::replace(figures, ',', '.');
    }
    return fmt::format("{}{}{}", text.substr(0, begin), figures, text.substr(end));
  }

  void set_value(LabEntry& entry, std::string_view text) const {
    const auto value = with_settled_mark(text);
    entry.value = value.value_or(std::string{text});
    if (!value)
      entry.refusal = fmt::format("'{}' has a decimal or a thousands mark; give --decimal comma or point", text);
    if (text.starts_with(files::struck_mark)) entry.refusal = "struck out in the workbook";
    entry.value_is_number = entry.value.find(',') == std::string::npos;
  }

  void settle_range(LabEntry& entry) const {
    const auto low = with_settled_mark(entry.reference_low);
    const auto high = with_settled_mark(entry.reference_high);
    entry.reference_low = low && high ? *low : "";
    entry.reference_high = low && high ? *high : "";
    if (!low || !high) entry.remark = "its reference range needs --decimal, so the built-in one was used";
  }

  void read_cell(std::size_t at, const LabEntry& common) {
    const Column& column = layout_.columns[at];
    const std::string text{cells_[at]};
    PatientProfile& patient = parsed_.given.patient;
    if (column.role >= Role::text && column.role <= Role::label && text.starts_with(files::struck_mark)) {
      parsed_.given.warnings.push_back(fmt::format("{}: '{}' is struck out, and was not read", place_, column.header));
      return;
    }
    switch (column.role) {
      case Role::text:
        if (std::ranges::count(parsed_.given.passages, text, &Passage::text) == 0)
          parsed_.given.passages.push_back({column.header, text, Section::present});
        limits::check_count(parsed_.given.passages.size(), limits::repeats, "notes");
        return;
      case Role::symptoms: add_to_list(patient.symptoms, text); return;
      case Role::medical_history: add_to_list(patient.medical_history, text); return;
      case Role::medications: add_to_list(patient.medications, text); return;
      case Role::diagnosis: add_to_list(parsed_.labels.diagnoses, text); return;
      case Role::codes: parsed_.labels.codes = codes_in({&text, 1}); return;
      case Role::label: parsed_.labels.columns[column.header] = text; return;
      case Role::dated_value: {
        LabEntry dated = common;
        dated.collected_at = iso_date(column.header);
        add_long_result(std::move(dated), at);
        return;
      }
      default: break;
    }
    if (column.role != Role::result && (column.role != Role::unknown || layout_.is_long)) return;
    LabEntry entry = common;
    entry.test_name = column.test_name;
    entry.loinc_code = column.loinc_code;
    entry.unit = unit_of(column);
    entry.remark = column.remark;
    set_value(entry, text);
    if (layout_.is_long && !is_new(entry)) return;
    tally_.add(entry);
    add_result(parsed_.given, std::move(entry));
  }

  // A long table repeats a person's weight on every row.
  bool is_new(const LabEntry& entry) {
    return seen_.insert(entry.test_name + "|" + entry.value + "|" + entry.collected_at).second;
  }

  void add_long_result(LabEntry entry, std::size_t value_column) {
    entry.test_name = cell(Role::test).empty() ? cell(Role::loinc) : cell(Role::test);
    entry.loinc_code = cell(Role::loinc);
    entry.unit = cell(Role::unit).empty() ? layout_.columns[value_column].unit : cell(Role::unit);
    const std::string* target = mapped(entry.test_name, table_.options());
    if (target != nullptr || (entry.unit.empty() && entry.test_name.find_first_of("([") != std::string::npos)) {
      const Column named = result_column(target == nullptr ? entry.test_name : *target, table_.knowledge());
      entry.test_name = named.test_name;
      if (entry.unit.empty()) entry.unit = named.unit;
    }
    if (!is_missing(cells_[value_column])) set_value(entry, cells_[value_column]);
    if (!entry.value.empty()) add_comparator(entry, cell(Role::comparator));
    set_reference_range(entry, cell(Role::reference_range));
    if (!cell(Role::reference_low).empty()) entry.reference_low = cell(Role::reference_low);
    if (!cell(Role::reference_high).empty()) entry.reference_high = cell(Role::reference_high);
    settle_range(entry);
    const Standing standing = standing_from(cell(Role::status));
    tally_.add(entry);
    const std::string key =
        fmt::format("{}|{}|{}|{}|", entry.test_name, entry.specimen, entry.unit, entry.collected_at);
    ledger_.add(std::move(entry), standing, key, 0);
  }

  const Table& table_;
  const Layout& layout_;
  DateOrder order_;
  files::Cells cells_;
  std::string place_;
  ParsedCase parsed_;
  Ledger ledger_;
  Tally tally_ = Tally::of_case();
  std::set<std::string> seen_;
  std::string birth_date_;
  std::optional<double> latest_;
  std::string conflict_;
};

}  // namespace

ParsedCase case_from_rows(const Table& table, DateOrder order, std::span<const Row> rows, std::string id) {
  CaseBuilder builder{table, order};
  std::string error;
  for (const Row& row : rows) {
    try {
      const std::string fault = builder.add_or_list_as_unread(row);
      if (!fault.empty() && rows.size() == 1) error = fmt::format("line {}: {}", row.line, fault);
    } catch (const limits::Exceeded& excess) {
      error = fmt::format("line {}: case {}: {}", row.line, id, excess.what());
      break;
    }
  }
  if (error.empty()) error = builder.conflict();
  ParsedCase parsed = error.empty() ? builder.take() : ParsedCase{};
  parsed.given.id = std::move(id);
  parsed.error = error;
  return parsed;
}

}  // namespace noso::formats
