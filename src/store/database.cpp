#include "store/database.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include <system_error>

#include "clinical/error.h"

namespace noso::store {
namespace {

void check(int status, sqlite3* connection, std::string_view name) {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  std::string cause = sqlite3_errmsg(connection);
  // SQLite's own words for these say only that the disk failed.
  if (const int number = sqlite3_system_errno(connection);
      number != 0 && (status == SQLITE_IOERR || status == SQLITE_CANTOPEN))
    cause += fmt::format(" ({})", std::generic_category().message(number));
  if (status == SQLITE_IOERR) cause += "; is the disk full?";
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB)
    cause =
        fmt::format("it is damaged, or is no store ({}); restore a copy, or move it aside to start a new one", cause);
  throw InputError{fmt::format("{}: {}", name, cause)};
}

}  // namespace

Statement::Statement(sqlite3* database, std::string_view sql, std::string name)
    : statement_{nullptr, sqlite3_finalize}, name_{std::move(name)} {
  sqlite3_stmt* prepared = nullptr;
  check(sqlite3_prepare_v2(database, sql.data(), static_cast<int>(sql.size()), &prepared, nullptr), database, name_);
  statement_.reset(prepared);
}

void Statement::reset() { sqlite3_reset(statement_.get()); }

void Statement::bind(int position, std::int64_t value) { sqlite3_bind_int64(statement_.get(), position, value); }

void Statement::bind(int position, std::string_view value) {
  // A null pointer would bind NULL.
  const std::string_view text = value.empty() ? "" : value;
  check(sqlite3_bind_text64(statement_.get(), position, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8),
        sqlite3_db_handle(statement_.get()), name_);
}

bool Statement::step() {
  const int status = sqlite3_step(statement_.get());
  check(status, sqlite3_db_handle(statement_.get()), name_);
  return status == SQLITE_ROW;
}

std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }

std::string Statement::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  if (bytes == nullptr) return "";
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

Database::Database(const std::string& path)
    : connection_{nullptr, sqlite3_close_v2}, name_{path.empty() ? "a temporary file" : path} {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open(path.c_str(), &opened);
  connection_.reset(opened);
  check(status, opened, name_);
  constexpr int patience_ms = 30'000;
  sqlite3_busy_timeout(opened, patience_ms);
}

void Database::execute(const std::string& sql) {
  check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr), connection_.get(), name_);
}

void Database::in_transaction(const std::function<void()>& work) {
  execute("BEGIN IMMEDIATE");
  try {
    work();
    execute("COMMIT");
  } catch (...) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

}  // namespace noso::store
