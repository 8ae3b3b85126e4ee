#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace noso::report {

enum class Tone : std::uint8_t { plain, strong, faint, alarm, caution, good };

// A line of a report: cells that line up with those of its section, then remarks beneath them.
struct Row {
  std::vector<std::string> cells;
  std::vector<std::string> remarks;
  Tone tone = Tone::plain;
  std::optional<double> bar;  // From -1 to 1, drawn after the first cell
};

struct Block {
  std::string heading;
  std::vector<Row> rows;
  Tone tone = Tone::strong;
  std::vector<std::string> columns;  // Their titles, where the rows are a table
  std::string figure;                // SVG, which only HTML shows
  bool can_be_split = false;         // A narrow terminal may show a few columns at a time, each time beside the first
};

// What a report says, apart from how a terminal, Markdown or HTML shows it. Its texts are never markup.
struct Document {
  std::string title;
  std::vector<Block> blocks;
  std::string footer;

  // Nothing is added for a block with no rows.
  void add(std::string heading, std::vector<Row> rows, Tone tone = Tone::strong,
           std::vector<std::string> columns = {}) {
    if (!rows.empty()) blocks.push_back({std::move(heading), std::move(rows), tone, std::move(columns)});
  }
};

struct TerminalStyle {
  std::size_t width = 100;
  bool color = false;
  bool unicode = true;
};

std::string to_terminal(const Document& document, const TerminalStyle& style);
std::string to_markdown(const Document& document);
// A whole page that needs no other file.
std::string to_html(const Document& document);
std::string html_text(std::string_view text);

// With control characters made spaces, so that a user's text cannot drive a terminal.
std::string printable(std::string_view text);

}  // namespace noso::report
