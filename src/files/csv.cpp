#include "files/csv.h"

#include <array>

#include "clinical/limits.h"
#include "clinical/strings.h"

namespace noso::files {
namespace {

constexpr std::size_t npos = std::string_view::npos;

// By byte: whether it can end a cell or start a formula.
constexpr auto needs_care = [] {
  std::array<bool, 256> flags{};
  for (const char c : std::string_view{",;\t\r\n\"=+-@"}) flags.at(static_cast<unsigned char>(c)) = true;
  return flags;
}();

// One past the quote that closes the one at `open`; npos if none does.
std::size_t quoted_end(std::string_view text, std::size_t open) {
  std::size_t at = text.find('"', open + 1);
  while (at != npos && text.substr(at + 1, 1) == "\"") at = text.find('"', at + 2);
  return at == npos ? npos : at + 1;
}

}  // namespace

std::size_t row_end(std::string_view text, char delimiter) {
  // Most rows are short and have no quote.
  const std::size_t feed = text.substr(0, 4096).find('\n');
  if (feed != npos && text.substr(0, feed).find('"') == npos) return std::min(feed, text.substr(0, feed).find('\r'));
  // A quote counts only at the start of a cell, so that 5'11" swallows nothing.
  bool at_start = true;
  for (std::size_t at = 0; at < text.size();) {
    const char c = text[at];
    if (c == '\n' || c == '\r') return at;
    at = c == '"' && at_start ? quoted_end(text, at) : at + 1;
    at_start = c == delimiter || (at_start && c == ' ');
  }
  return npos;
}

void Cells::assign(std::string_view row, char delimiter) {
  text_ = row;
  spans_.clear();
  unclosed_ = false;
  // Unquoting only shortens, so it is done in place.
  for (std::size_t at = 0; at <= row.size() && spans_.size() <= limits::columns; ++at) {
    while (at < row.size() && row[at] == ' ') ++at;
    std::size_t begin = at;
    std::size_t end = at;
    // A spreadsheet keeps leading zeros as ="007".
    if (at + 1 < row.size() && row[at] == '=' && row[at + 1] == '"') ++at;
    if (at < row.size() && row[at] == '"') {
      const std::size_t close = quoted_end(row, at);
      unclosed_ |= close == npos;
      for (++at; at < std::min(close - 1, row.size()); at += row[at] == '"' ? 2U : 1U) text_[end++] = row[at];
      at = std::min(close, row.size());
    }
    while (at < row.size() && row[at] != delimiter) text_[end++] = row[at++];
    while (begin < end && is_space(text_[begin])) ++begin;
    while (begin < end && is_space(text_[end - 1])) --end;
    spans_.emplace_back(begin, end - begin);
  }
}

std::size_t Cells::used() const {
  std::size_t count = spans_.size();
  while (count > 0 && spans_[count - 1].second == 0) --count;
  return count;
}

std::size_t Cells::filled() const {
  return static_cast<std::size_t>(std::ranges::count_if(spans_, [](const auto& span) { return span.second > 0; }));
}

std::string csv_text(std::string_view text) {
  if (std::ranges::none_of(text, [](char c) { return needs_care.at(static_cast<unsigned char>(c)); }))
    return std::string{text};
  std::string safe;
  // Any of these may start a new cell for a spreadsheet that expects another delimiter.
  constexpr std::string_view separators = ",;\t\r\n";
  bool at_start = true;
  for (const char c : text) {
    if (at_start && (c == '=' || c == '+' || c == '-' || c == '@')) safe += '\'';
    if (c == '"') safe += '"';
    safe += c;
    at_start = separators.find(c) != npos || (at_start && (c == ' ' || c == '"'));
  }
  return text.find_first_of(",;\t\r\n\"") == npos ? safe : '"' + safe + '"';
}

}  // namespace noso::files
