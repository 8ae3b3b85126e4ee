#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace noso::files {

// Where the row at the start of `text` ends, before its line end; npos if it does not end within `text`.
std::size_t row_end(std::string_view text, char delimiter);

// The cells of one row, trimmed and unquoted. Reusing one for many rows saves allocations.
// It stops one cell past the limit on columns.
class Cells {
 public:
  Cells() = default;
  Cells(std::string_view row, char delimiter) { assign(row, delimiter); }

  void assign(std::string_view row, char delimiter);
  [[nodiscard]] std::size_t size() const { return spans_.size(); }
  // Empty beyond the last.
  std::string_view operator[](std::size_t at) const {
    return at < spans_.size() ? std::string_view{text_}.substr(spans_[at].first, spans_[at].second) : "";
  }
  // Up to the last that is not empty.
  [[nodiscard]] std::size_t used() const;
  [[nodiscard]] std::size_t filled() const;
  [[nodiscard]] bool has_unclosed_quote() const { return unclosed_; }

 private:
  std::string text_;
  std::vector<std::pair<std::size_t, std::size_t>> spans_;
  bool unclosed_ = false;
};

// Quoted where it must be, and behind an apostrophe if a spreadsheet would run it as a formula.
std::string csv_text(std::string_view text);

}  // namespace noso::files
