#pragma once

#include <deque>

#include "formats/record.h"
#include "formats/table_case.h"

namespace noso::formats {

enum class FileKind : std::uint8_t { note, json, fhir, hl7, long_table, wide_table };
BOOST_DESCRIBE_ENUM(FileKind, note, json, fhir, hl7, long_table, wide_table)

// Recognises a file by its content, and cuts it into cases. JSON Lines are read as they arrive.
// It throws InputError, naming the file, for input that cannot be read at all.
class RecordReader {
 public:
  // `input` and `knowledge` must outlive it.
  RecordReader(std::istream& input, std::string file, InputOptions options, const knowledge::Knowledge& knowledge);
  RecordReader(const RecordReader&) = delete;
  RecordReader& operator=(const RecordReader&) = delete;
  ~RecordReader() = default;

  std::optional<Record> next();
  // For a wide table that is read a person a row: its rows, in place of `next`.
  std::vector<Row> next_rows(std::size_t most);

  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] FileKind kind() const { return kind_; }
  // Null if the file is no table.
  [[nodiscard]] const Table* table() const { return table_.get(); }
  // Whether the input is a list of cases, even of one, and not a lone note or object.
  [[nodiscard]] bool is_batch() const { return is_batch_; }
  [[nodiscard]] std::size_t bytes_read() const { return input_->bytes_read(); }
  // About the file as a whole, since the last call.
  std::vector<std::string> take_warnings();

 private:
  template <class Work>
  auto naming_file(const Work& work);
  void start(const knowledge::Knowledge& knowledge);
  void start_json();
  void start_table();
  void require_readable_table() const;
  void refill();
  void add(std::string_view text, std::size_t line);
  void add(ParsedCase parsed);

  std::string file_;
  InputOptions options_;
  std::unique_ptr<files::TextInput> input_;
  std::unique_ptr<Table> table_;
  std::unique_ptr<PatientRows> patients_;
  std::deque<Record> ready_;
  std::vector<std::string> warnings_;
  FileKind kind_ = FileKind::note;
  std::size_t line_ = 0;
  std::size_t count_ = 0;
  bool by_line_ = false;
  bool is_batch_ = false;
};

}  // namespace noso::formats
