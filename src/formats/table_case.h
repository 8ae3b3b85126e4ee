#pragma once

#include "formats/parsed_case.h"
#include "formats/table.h"

namespace noso::formats {

// The case that one patient's rows make. `order` is passed apart, since the table may still be learning its own.
ParsedCase case_from_rows(const Table& table, DateOrder order, std::span<const Row> rows, std::string id);

// One patient's rows after another, however the table mixes them. They wait in a temporary file, not in memory.
class PatientRows {
 public:
  // Reads all of the table. Throws InputError if its dates or its patients cannot be told apart.
  explicit PatientRows(Table& table);
  ~PatientRows();
  PatientRows(const PatientRows&) = delete;
  PatientRows& operator=(const PatientRows&) = delete;

  std::optional<ParsedCase> next();
  [[nodiscard]] std::size_t patients() const { return patients_; }

 private:
  struct Spool;
  const Table* table_;
  std::unique_ptr<Spool> spool_;
  std::size_t patients_ = 0;
  std::size_t given_ = 0;
};

}  // namespace noso::formats
