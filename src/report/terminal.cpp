#include <fmt/format.h>

#include <array>
#include <cmath>
#include <utility>

#include "clinical/strings.h"
#include "report/document.h"

namespace noso::report {
namespace {

bool starts_character(char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; }
std::size_t width_of(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}
std::string padded(const std::string& text, std::size_t width) {
  return text + std::string(width - std::min(width, width_of(text)), ' ');
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string> lines{""};
  for (const std::string_view word : split(text, ' ')) {
    if (word.empty()) continue;
    if (!lines.back().empty())
      width_of(lines.back()) + 1 + width_of(word) > width ? void(lines.emplace_back()) : void(lines.back() += ' ');
    for (const char c : word) {
      if (word.size() > width && starts_character(c) && width_of(lines.back()) >= width) lines.emplace_back();
      lines.back() += c;
    }
  }
  return lines;
}

// Of each column. The last cell of a row does not count, since it wraps.
std::vector<std::size_t> column_widths(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.cells.size()));
    for (std::size_t i = 0; i + 1 < row.cells.size(); ++i) widths[i] = std::max(widths[i], width_of(row.cells[i]));
  }
  return widths;
}

// A table as several that each start with its first column, and have as many of the others as fit in `width`.
std::vector<std::vector<Row>> split_table(const std::vector<Row>& rows, std::size_t width) {
  const auto room_for = [&](std::size_t column) {
    std::size_t widest = 0;
    for (const Row& row : rows) widest = std::max(widest, width_of(row.cells.at(column)));
    return widest + 2;
  };
  std::vector<std::vector<Row>> parts;
  std::size_t used = 0;
  for (std::size_t column = 1; column < rows.front().cells.size(); ++column) {
    if (parts.empty() || used + room_for(column) > width) {
      parts.push_back(rows);
      for (Row& row : parts.back()) row.cells.resize(1);
      used = room_for(0);
    }
    used += room_for(column);
    for (std::size_t i = 0; i < rows.size(); ++i) parts.back()[i].cells.push_back(rows[i].cells[column]);
  }
  return parts;
}

class Printer {
 public:
  explicit Printer(const TerminalStyle& style) : style_{style} {
    style_.width = std::max<std::size_t>(style.width, 30);
  }

  std::string print(const Document& document) {
    paragraph(document.title, 0, Tone::strong);
    for (const Block& block : document.blocks) print(block);
    if (!document.footer.empty()) text_ += '\n';
    paragraph(document.footer, 0, Tone::faint);
    return std::move(text_);
  }

 private:
  void line(std::string_view content, Tone tone) {
    constexpr std::array codes{"", "1", "2", "1;31", "33", "32"};
    content = content.substr(0, content.find_last_not_of(' ') + 1);
    const bool styled = style_.color && tone != Tone::plain;
    text_ += styled ? fmt::format("\x1b[{}m{}\x1b[0m\n", codes.at(static_cast<std::size_t>(tone)), content)
                    : fmt::format("{}\n", content);
  }

  void paragraph(std::string_view content, std::size_t indent, Tone tone) {
    if (content.empty()) return;
    for (const std::string& part : wrapped(printable(content), style_.width - indent))
      line(std::string(indent, ' ') + part, tone);
  }

  [[nodiscard]] std::string bar(double value, bool signed_bars) const {
    const std::size_t room = style_.width < 70 ? 5 : 10;
    const auto length =
        static_cast<std::size_t>(std::lround(std::min(1.0, std::abs(value)) * static_cast<double>(room)));
    std::string filled;
    for (std::size_t i = 0; i < length; ++i) filled += style_.unicode ? "█" : "#";
    std::string rest;
    for (std::size_t i = length; i < room; ++i) rest += signed_bars ? " " : ".";
    if (!signed_bars) return filled + rest;
    return value < 0 ? rest + filled + "|" + std::string(room, ' ') : std::string(room, ' ') + "|" + filled + rest;
  }

  void print(const Block& block) {
    if (!text_.empty()) text_ += '\n';
    paragraph(block.heading, 0, block.tone);
    std::vector<Row> rows = block.rows;
    if (!block.columns.empty()) rows.insert(rows.begin(), Row{block.columns, {}, Tone::faint, {}});
    const bool signed_bars = std::ranges::any_of(rows, [](const Row& row) { return row.bar.value_or(0) < 0; });
    for (Row& row : rows) {
      for (std::string& cell : row.cells) cell = printable(cell);
      if (row.bar) row.cells.insert(row.cells.begin() + 1, bar(*row.bar, signed_bars));
    }
    if (!block.can_be_split) {
      print_rows(rows);
      return;
    }
    std::string_view gap;
    for (const std::vector<Row>& part : split_table(rows, style_.width)) {
      text_ += std::exchange(gap, "\n");
      print_rows(part);
    }
  }

  void print_rows(const std::vector<Row>& rows) {
    const std::vector<std::size_t> widths = column_widths(rows);
    for (const Row& row : rows) print(row, widths);
  }

  // The last cell wraps in the room that the others leave. With too little room, the cells run together.
  void print(const Row& row, const std::vector<std::size_t>& widths) {
    std::string start = "  ";
    for (std::size_t i = 0; i + 1 < row.cells.size(); ++i) start += padded(row.cells[i], widths[i] + 2);
    std::size_t indent = width_of(start);
    if (indent + std::min<std::size_t>(18, width_of(row.cells.back())) > style_.width) {
      paragraph(join(row.cells, " "), 2, row.tone);
      indent = 4;
    } else {
      for (const std::string& part : wrapped(row.cells.back(), style_.width - indent))
        line(std::exchange(start, std::string(indent, ' ')) + part, row.tone);
    }
    for (const std::string& remark : row.remarks)
      paragraph(remark, indent > 2 && indent < style_.width / 3 ? indent : 4, Tone::faint);
  }

  TerminalStyle style_;
  std::string text_;
};

}  // namespace

std::string printable(std::string_view text) {
  std::string clean;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    const bool high_control = byte == 0xC2 && at + 1 < text.size() && static_cast<unsigned char>(text[at + 1]) < 0xA0;
    clean += byte < 0x20 || byte == 0x7F || high_control ? ' ' : text[at];
    if (high_control) ++at;
  }
  return clean;
}

std::string to_terminal(const Document& document, const TerminalStyle& style) { return Printer{style}.print(document); }

}  // namespace noso::report
