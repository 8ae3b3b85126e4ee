#include <fmt/format.h>

#include "clinical/strings.h"
#include "report/document.h"

namespace noso::report {
namespace {

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : printable(text)) {
    if (std::string_view{"\\`*_[]<>|#&~!"}.find(c) != std::string_view::npos) safe += '\\';
    safe += c;
  }
  return safe;
}

std::string cells_of(const std::vector<std::string>& cells, std::string_view separator) {
  std::vector<std::string> safe;
  safe.reserve(cells.size());
  for (const std::string& cell : cells) safe.push_back(escaped(cell));
  return join(safe, separator);
}

std::string markdown_table(const Block& block) {
  std::string text = fmt::format("| {} |\n|{}\n", cells_of(block.columns, " | "),
                                 join(std::vector<std::string>(block.columns.size(), "---|"), ""));
  for (const Row& row : block.rows) text += fmt::format("| {} |\n", cells_of(row.cells, " | "));
  return text;
}

std::string as_list(const Block& block) {
  std::string text;
  for (Row row : block.rows) {
    std::erase(row.cells, "");
    const std::string_view emphasis = row.tone == Tone::alarm || row.tone == Tone::strong ? "**" : "";
    text += fmt::format("- {0}{1}{0}\n", emphasis, trim(cells_of(row.cells, " · ")));
    for (const std::string& remark : row.remarks) text += fmt::format("  - {}\n", escaped(remark));
  }
  return text;
}

}  // namespace

std::string to_markdown(const Document& document) {
  std::string text = document.title.empty() ? "" : fmt::format("# {}\n\n", escaped(document.title));
  for (const Block& block : document.blocks) {
    if (!block.heading.empty()) text += fmt::format("## {}\n\n", escaped(block.heading));
    text += (block.columns.empty() ? as_list(block) : markdown_table(block)) + "\n";
  }
  return document.footer.empty() ? text : text + fmt::format("*{}*\n", escaped(document.footer));
}

}  // namespace noso::report
