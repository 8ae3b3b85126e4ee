#pragma once

#include <istream>
#include <memory>
#include <optional>
#include <vector>

#include "files/chunks.h"

namespace noso::files {

// A stream without its packaging: gzip is unpacked, UTF-16 and UTF-32 become UTF-8, and an xlsx sheet becomes CSV.
// Other bytes pass as they are, for `to_utf8`. Every method may throw InputError.
class TextInput {
 public:
  explicit TextInput(std::istream& input, const std::string& sheet = "");

  // What has arrived and is not yet skipped. It lasts until more is read.
  [[nodiscard]] std::string_view buffered() const { return std::string_view{buffer_}.substr(at_); }
  // Adds to what is buffered; false at the end.
  bool read_more();
  // Reads until at least that much is buffered, or all of it.
  std::string_view peek(std::size_t size);
  // The next line with its end, which is left unskipped. Empty at the end.
  std::string_view peek_line();
  void skip(std::size_t size) { at_ += size; }
  std::string rest();

  [[nodiscard]] bool is_workbook() const { return is_workbook_; }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
  // Of the stream as it came, for showing progress.
  [[nodiscard]] std::size_t bytes_read() const { return *bytes_read_; }

 private:
  Chunks take_chunks();

  std::shared_ptr<std::size_t> bytes_read_ = std::make_shared<std::size_t>();
  Chunks chunks_;
  std::string buffer_;
  std::size_t at_ = 0;
  bool ended_ = false;
  bool is_workbook_ = false;
  std::vector<std::string> warnings_;
};

}  // namespace noso::files
