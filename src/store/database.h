#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace noso::store {

// A prepared statement. Its database must outlive it.
class Statement {
 public:
  Statement(sqlite3* database, std::string_view sql, std::string name);

  // Starts it afresh with these parameters.
  template <class... Values>
  Statement& with(const Values&... values) {
    reset();
    int position = 0;
    (bind(++position, values), ...);
    return *this;
  }
  // Moves to the next row; false when there is none.
  bool step();
  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] std::string text(int column) const;

 private:
  void reset();
  void bind(int position, std::int64_t value);
  void bind(int position, std::string_view value);

  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
  std::string name_;
};

// One SQLite connection. Every failure throws InputError, with the file's name.
class Database {
 public:
  // An empty path gives a private database that spills to disk when large, and vanishes when closed.
  explicit Database(const std::string& path);

  void execute(const std::string& sql);
  // Takes the write lock first, and undoes all of `work` if it throws.
  void in_transaction(const std::function<void()>& work);
  [[nodiscard]] Statement prepare(std::string_view sql) const { return {connection_.get(), sql, name_}; }

 private:
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::string name_;
};

}  // namespace noso::store
