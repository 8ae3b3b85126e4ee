#pragma once

#include <deque>
#include <istream>
#include <optional>
#include <string>

namespace noso::formats {

// One case as its file has it.
struct Record {
  std::string text;
  bool is_json = true;
  std::string file;
  std::size_t line = 1;
  std::size_t number = 1;  // Its position among the file's cases
  std::string error;       // Why its bytes could not be decoded
};

// Cuts a plain note, a JSON object, a JSON array or JSON Lines into cases. JSON Lines are read as they arrive.
class RecordReader {
 public:
  // Throws InputError for input that holds no case at all.
  RecordReader(std::istream& input, std::string file);

  std::optional<Record> next();
  // Whether the input is a list of cases, even of one, and not a lone note or object.
  [[nodiscard]] bool is_batch() const { return is_batch_; }

 private:
  void start();
  void cut_whole(const std::string& text);
  void cut_json(std::string_view text);
  void add(std::string_view text, std::size_t line);

  std::istream* input_;
  std::string file_;
  std::deque<Record> ready_;
  std::size_t line_ = 0;
  std::size_t count_ = 0;
  bool by_line_ = false;
  bool is_batch_ = false;
};

}  // namespace noso::formats
