#include "files/workbook.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "clinical/timestamp.h"
#include "files/xml.h"

namespace noso::files {
namespace {

enum class Shown : std::uint8_t { number, date, percentage };

// Some writers put a prefix on every name.
std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node node : parent.children()) {
    if (local_name(node.name()) == name) found.push_back(node);
  }
  return found;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node node) { return local_name(node.name()) == name; });
}

pugi::xml_node parse(pugi::xml_document& document, std::string_view xml) {
  const auto parsed = parse_xml(document, xml, pugi::parse_default | pugi::parse_ws_pcdata_single);
  if (!parsed) throw InputError{fmt::format("the workbook is damaged ({})", parsed.description())};
  return document.document_element();
}

pugi::xml_node parse_part(pugi::xml_document& document, const ZipArchive& workbook, const std::string& part) {
  return parse(document, read_all(workbook.open(part), limits::file_bytes));
}

bool is_struck(pugi::xml_node font) {
  const pugi::xml_node strike = child(font, "strike");
  return !strike.empty() && strike.attribute("val").as_bool(true);
}

// What is struck out of a text gives way to the rest of it.
std::string rich_text(pugi::xml_node node) {
  std::string text = child(node, "t").text().get();
  std::string struck;
  for (const pugi::xml_node run : children(node, "r")) {
    const pugi::xml_node font = child(run, "rPr");
    const bool raised = std::string_view{child(font, "vertAlign").attribute("val").value()} == "superscript";
    (is_struck(font) ? struck : text).append(raised ? "^" : "").append(child(run, "t").text().get());
  }
  if (!struck.empty() && trim(text).empty()) text = std::string{struck_mark} + struck;
  return replace_all(text, "_x000D_", "");
}

Shown shown_by(int format_id, std::string_view code) {
  if ((format_id >= 14 && format_id <= 22) || (format_id >= 45 && format_id <= 47)) return Shown::date;
  if (format_id == 9 || format_id == 10) return Shown::percentage;
  char closer = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const char c = code[at];
    if (closer != 0) {
      if (c == closer) closer = 0;
    } else if (c == '"' || c == '[') {
      closer = c == '[' ? ']' : c;
    } else if (c == '\\' || c == '_' || c == '*') {
      ++at;
    } else if (std::string_view{"%dmyhDMYH"}.find(c) != std::string_view::npos) {
      return c == '%' ? Shown::percentage : Shown::date;
    }
  }
  return Shown::number;
}

// The format "<"0.00 keeps a bound's cell a number.
std::string bound_shown_by(std::string code) {
  std::erase_if(code, [](char c) { return c == '"' || c == '\\' || c == ' '; });
  return code.substr(0, code.find_first_not_of("<>="));
}

// Cuts a large XML part into its elements of one name, so that it is never held whole.
class Elements {
 public:
  Elements(Chunks xml, std::string name) : xml_{std::move(xml)}, name_{std::move(name)} {}

  // Null at the end. It lasts until the next call.
  pugi::xml_node next() {
    std::size_t start = std::string::npos;
    while (true) {
      const std::size_t open = buffer_.find('<', at_);
      const std::size_t close = buffer_.find('>', open);
      if (close == std::string::npos) {
        at_ = std::min(open, buffer_.size());
        if (!refill(start)) return {};
        continue;
      }
      at_ = close + 1;
      const std::string_view tag = std::string_view{buffer_}.substr(open + 1, close - open - 1);
      if (tag.find("!ENTITY") != std::string_view::npos)
        throw InputError{"its XML declares entities, which are not read"};
      const std::string_view bare = tag.substr(tag.starts_with('/') ? 1 : 0);
      if (local_name(bare.substr(0, bare.find_first_of(" \t\r\n/"))) != name_) continue;
      if (!tag.starts_with('/')) start = open;
      if (start != std::string::npos && (tag.starts_with('/') || tag.ends_with('/')))
        return parse(document_, std::string_view{buffer_}.substr(start, at_ - start));
    }
  }

 private:
  bool refill(std::size_t& start) {
    const std::size_t done = std::min(start, at_);
    buffer_.erase(0, done);
    at_ -= done;
    if (start != std::string::npos) start = 0;
    const std::string chunk = xml_();
    if (chunk.empty() && start == 0) throw InputError{"the workbook is cut short"};
    limits::check_size(buffer_.size(), limits::case_bytes, "a row or text of the workbook");
    buffer_ += chunk;
    return !chunk.empty();
  }

  Chunks xml_;
  std::string name_;
  std::string buffer_;
  std::size_t at_ = 0;
  pugi::xml_document document_;
};

std::size_t column_of(std::string_view reference) {
  std::size_t column = 0;
  for (const char c : reference.substr(0, 4)) {
    if (is_upper(c)) column = (column * 26) + static_cast<std::size_t>(c - 'A' + 1);
  }
  return column;
}

// 0 if it has none.
unsigned row_of(std::string_view reference) {
  unsigned row = 0;
  for (const char c : reference.substr(0, 10)) {
    if (is_digit(c)) row = (row * 10) + static_cast<unsigned>(c - '0');
  }
  return row;
}

// The stream from a little before the word's first use, which a plain search finds far sooner than a walk over tags.
Chunks skipped_to(std::string_view word, Chunks xml) {
  constexpr std::size_t overlap = 64;
  std::string held;
  for (std::string chunk = xml(); !chunk.empty(); chunk = xml()) {
    held.erase(0, held.size() - std::min(held.size(), overlap));
    held += chunk;
    if (held.find(word) != std::string::npos) return after(std::move(held), std::move(xml));
  }
  return [] { return std::string{}; };
}

// The last row of each cell that is merged downwards, by its first row and column. A sheet lists them after its rows.
using MergedCells = std::map<std::pair<unsigned, std::size_t>, unsigned>;

MergedCells merged_cells(Chunks xml) {
  MergedCells merged;
  Elements ranges{skipped_to("mergeCell", std::move(xml)), "mergeCell"};
  while (const pugi::xml_node range = ranges.next()) {
    const std::string_view corners = range.attribute("ref").value();
    const std::string_view first = corners.substr(0, corners.find(':'));
    const unsigned last_row = row_of(corners.substr(corners.find(':') + 1));
    if (last_row > row_of(first)) merged[{row_of(first), column_of(first)}] = last_row;
    limits::check_count(merged.size(), limits::sheet_rows, "merged cells");
  }
  return merged;
}

class SheetReader {
 public:
  SheetReader(const ZipArchive& workbook, const std::string& part, bool from_1904)
      : merged_{merged_cells(workbook.open(part))},
        rows_{workbook.open(part), "row"},
        packed_{workbook.size()},
        days_added_{from_1904 ? 1462.0 : 0.0} {
    if (workbook.has("xl/styles.xml")) read_styles(workbook);
    if (!workbook.has("xl/sharedStrings.xml")) return;
    Elements items{workbook.open("xl/sharedStrings.xml"), "si"};
    std::size_t held = 0;
    while (const pugi::xml_node item = items.next()) {
      held += sizeof(std::string) + strings_.emplace_back(rich_text(item)).size();
      // NOLINTNEXTLINE(readability-suspicious-call-argument)
      limits::check_size(held, limits::file_bytes, "the workbook's text", "save it as CSV");
    }
  }

  std::string next() {
    const pugi::xml_node row = rows_.next();
    if (!row) return "";
    const unsigned number = std::max(row.attribute("r").as_uint(), row_ + 1);
    limits::check_count(number, limits::sheet_rows, "rows in a sheet");
    std::string line(number - row_ - 1, '\n');
    row_ = number;
    add_cells(row, line);
    // A text that is stored once may fill any number of cells.
    written_ += line.size();
    check_unpacked(written_, packed_);
    return line + '\n';
  }

 private:
  struct Style {
    Shown shown = Shown::number;
    std::string bound;
    bool is_struck = false;
  };
  struct Carried {
    unsigned last_row = 0;
    std::string text;
  };

  // A merged cell counts in each of its rows that has a cell of its own.
  void add_cells(pugi::xml_node row, std::string& line) {
    std::size_t commas = 0;
    const auto put = [&](std::size_t place, const std::string& content) {
      line.append(place - 1 - commas, ',');
      commas = place - 1;
      line += '"' + replace_all(replace_all(replace_all(content, "\"", "\"\""), "\n", " "), "\r", "") + '"';
      limits::check_size(line.size(), limits::case_bytes, "a row of the workbook");
    };
    std::erase_if(carried_, [&](const auto& one) { return one.second.last_row < row_; });
    auto above = carried_.begin();
    bool has_own = false;
    std::size_t column = 0;
    for (const pugi::xml_node cell : children(row, "c")) {
      column = std::max(column + 1, column_of(cell.attribute("r").value()));
      limits::check_count(column, limits::columns, "columns");
      std::string text = text_of(cell);
      if (text.empty()) continue;
      if (style_of(cell).is_struck && !text.starts_with(struck_mark)) text.insert(0, struck_mark);
      for (; above != carried_.end() && above->first <= column; ++above) {
        if (above->first < column) put(above->first, above->second.text);
      }
      put(column, text);
      has_own = true;
      if (const auto merge = merged_.find({row_, column}); merge != merged_.end())
        carried_.insert_or_assign(column, Carried{merge->second, text});
    }
    for (; has_own && above != carried_.end(); ++above) put(above->first, above->second.text);
  }

  void read_styles(const ZipArchive& workbook) {
    pugi::xml_document document;
    const pugi::xml_node root = parse_part(document, workbook, "xl/styles.xml");
    std::map<int, std::string> codes;
    for (const pugi::xml_node format : children(child(root, "numFmts"), "numFmt"))
      codes[format.attribute("numFmtId").as_int()] = format.attribute("formatCode").value();
    std::vector<bool> struck_fonts;
    for (const pugi::xml_node font : children(child(root, "fonts"), "font")) struck_fonts.push_back(is_struck(font));
    for (const pugi::xml_node style : children(child(root, "cellXfs"), "xf")) {
      const unsigned font = style.attribute("fontId").as_uint();
      const int id = style.attribute("numFmtId").as_int();
      styles_.push_back({shown_by(id, codes[id]), bound_shown_by(codes[id].substr(0, 8)),
                         font < struck_fonts.size() && struck_fonts[font]});
    }
  }

  [[nodiscard]] Style style_of(pugi::xml_node cell) const {
    const unsigned style = cell.attribute("s").as_uint();
    return style < styles_.size() ? styles_[style] : Style{};
  }

  [[nodiscard]] std::string text_of(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").value();
    const pugi::xml_text value = child(cell, "v").text();
    if (type == "inlineStr") return rich_text(child(cell, "is"));
    if (*value.get() == '\0') return child(cell, "f").empty() || type == "str" ? "" : "(a formula with no saved value)";
    if (type == "b") return value.as_bool() ? "true" : "false";
    if (type == "s") {
      if (value.as_uint() >= strings_.size()) throw InputError{"the workbook is damaged (a text is missing)"};
      return strings_[value.as_uint()];
    }
    const auto number = to_number(value.get());
    if (!number || (!type.empty() && type != "n")) return value.get();
    const auto [shown, bound, unused] = style_of(cell);
    if (shown == Shown::percentage) return fmt::format("{}{:.12g}%", bound, *number * 100);
    if (shown == Shown::number || *number < 0 || *number > 2e5) return fmt::format("{}{:.15g}", bound, *number);
    std::string stamp = format_timestamp(from_spreadsheet_days(*number + days_added_));
    if (*number >= 1) return stamp;
    return stamp.size() > 10 ? stamp.substr(11) : "00:00";
  }

  MergedCells merged_;
  std::map<std::size_t, Carried> carried_;  // By column
  Elements rows_;
  std::size_t packed_;
  std::size_t written_ = 0;
  double days_added_;
  std::vector<std::string> strings_;
  std::vector<Style> styles_;
  unsigned row_ = 0;
};

std::map<std::string, std::string> parts_by_id(const ZipArchive& workbook) {
  pugi::xml_document document;
  std::map<std::string, std::string> parts;
  for (const pugi::xml_node link : parse_part(document, workbook, "xl/_rels/workbook.xml.rels").children()) {
    const std::string target = link.attribute("Target").value();
    parts[link.attribute("Id").value()] = target.starts_with('/') ? target.substr(1) : "xl/" + target;
  }
  return parts;
}

}  // namespace

Sheet open_sheet(const ZipArchive& workbook, const std::string& name) {
  if (!workbook.has("xl/workbook.xml"))
    throw InputError{"it is a zip file, but no xlsx workbook; unpack it, or save it as xlsx, CSV or plain text"};
  pugi::xml_document document;
  const pugi::xml_node root = parse_part(document, workbook, "xl/workbook.xml");
  const bool from_1904 = child(root, "workbookPr").attribute("date1904").as_bool();
  auto parts = parts_by_id(workbook);
  Sheet sheet;
  const std::vector<pugi::xml_node> sheets = children(child(root, "sheets"), "sheet");
  limits::check_count(sheets.size(), limits::zip_parts, "sheets");
  for (const pugi::xml_node listed : sheets) {
    const std::string title = listed.attribute("name").value();
    const std::string& part =
        parts[listed.find_attribute([](pugi::xml_attribute one) { return local_name(one.name()) == "id"; }).value()];
    const bool asked_for = lower(title) == lower(name);
    const bool hidden = std::string_view{listed.attribute("state").as_string("visible")} != "visible";
    if (!asked_for && (hidden || Elements{workbook.open(part), "c"}.next().empty())) continue;
    if (sheet.csv || (!name.empty() && !asked_for)) {
      sheet.others.push_back(title);
      continue;
    }
    sheet.name = title;
    sheet.csv = [reader = std::make_shared<SheetReader>(workbook, part, from_1904)] { return reader->next(); };
  }
  if (sheet.csv) return sheet;
  if (name.empty()) throw InputError{"the workbook has no cells"};
  throw InputError{fmt::format("it has no sheet '{}', only: {}", name, join(sheet.others))};
}

}  // namespace noso::files
