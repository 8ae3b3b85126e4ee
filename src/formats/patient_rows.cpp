#include <fmt/format.h>

#include <set>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "formats/table_case.h"
#include "store/database.h"

namespace noso::formats {
namespace {

// With no id column, a test that comes twice at one time is the sign of a second patient.
void require_one_patient(const ParsedCase& parsed) {
  std::set<std::string> seen;
  for (const LabEntry& entry : parsed.given.results) {
    const std::string key = fmt::format("{}|{}|{}|{}|{}", entry.test_name, entry.loinc_code, entry.specimen, entry.unit,
                                        entry.collected_at);
    if (!entry.refusal.empty() || seen.insert(key).second) continue;
    throw InputError{fmt::format(
        "{}: '{}' comes twice with no patient or time to tell them apart; name that column with --map COLUMN=id or "
        "--map COLUMN=date",
        entry.field, entry.test_name)};
  }
}

// A spreadsheet saves a long number as 1.23457E+11, and the next patient's as the same.
void require_whole_id(std::string_view id, std::size_t line) {
  if (id.find_first_of(".,") != 1 || !is_digit(id[0]) || lower(id).find("e+") == std::string::npos) return;
  throw InputError{fmt::format(
      "line {}: the id '{}' has been rounded, so patients may share it; save that column as text", line, id)};
}

}  // namespace

struct PatientRows::Spool {
  store::Database database{""};
  std::optional<store::Statement> rows_of_patient;
};

PatientRows::PatientRows(Table& table) : table_{&table}, spool_{std::make_unique<Spool>()} {
  store::Database& database = spool_->database;
  database.execute(
      "PRAGMA journal_mode = OFF; BEGIN;"
      "CREATE TABLE patients (id TEXT PRIMARY KEY, number INTEGER) WITHOUT ROWID;"
      "CREATE TABLE lines (patient INTEGER, line INTEGER, id TEXT, text TEXT);");
  store::Statement number_of =
      database.prepare("INSERT INTO patients VALUES (?, ?) ON CONFLICT DO UPDATE SET id = id RETURNING number");
  store::Statement insert = database.prepare("INSERT INTO lines VALUES (?, ?, ?, ?)");
  const std::size_t id_column = table.layout().column_of(Role::id);
  files::Cells cells;
  std::string last_id;
  std::int64_t patient = 0;
  while (const auto row = table.next()) {
    cells.assign(row->text, table.layout().delimiter);
    table.learn_dates(cells);
    std::string id{cells[id_column]};
    if (id_column == no_column) id = table.layout().is_long ? "1" : std::to_string(patients_ + 1);
    // A row that names nobody, or whose id may have slipped, is joined to nobody.
    if (is_missing(id) || (id_column > 0 && id_column != no_column && !table.fault_in(cells).empty()))
      id = fmt::format("line {}", row->line);
    const std::size_t known = patients_;
    if (id != last_id) {
      number_of.with(id, static_cast<std::int64_t>(patients_ + 1)).step();
      patient = number_of.integer(0);
      patients_ = std::max(patients_, static_cast<std::size_t>(patient));
      number_of.step();
    }
    if (patients_ == known) require_whole_id(id, row->line);
    insert.with(patient, static_cast<std::int64_t>(row->line), id, row->text).step();
    last_id = std::move(id);
  }
  table.require_clear_dates();
  database.execute("CREATE INDEX by_patient ON lines (patient); COMMIT;");
  spool_->rows_of_patient = database.prepare("SELECT line, id, text FROM lines WHERE patient = ? ORDER BY rowid");
}

PatientRows::~PatientRows() = default;

std::optional<ParsedCase> PatientRows::next() {
  if (given_ == patients_ || !spool_->rows_of_patient) return std::nullopt;
  store::Statement& query = spool_->rows_of_patient->with(static_cast<std::int64_t>(++given_));
  std::vector<Row> rows;
  std::string id;
  try {
    for (std::size_t bytes = 0; query.step();) {
      id = query.text(1);
      bytes += rows.emplace_back(Row{query.text(2), static_cast<std::size_t>(query.integer(0))}).text.size();
      limits::check_count(rows.size(), limits::case_items, "rows for one patient");
      limits::check_size(bytes, limits::file_bytes, "the size of one patient's rows");
    }
  } catch (const limits::Exceeded& excess) {
    return ParsedCase{.given = {id}, .error = fmt::format("line {}: case {}: {}", rows.back().line, id, excess.what())};
  }
  ParsedCase parsed = case_from_rows(*table_, table_->date_order(), rows, id);
  if (table_->layout().is_long && table_->layout().column_of(Role::id) == no_column) require_one_patient(parsed);
  return parsed;
}

}  // namespace noso::formats
