#include <fmt/format.h>

#include "clinical/strings.h"
#include "report/document.h"

namespace noso::report {
namespace {

constexpr std::string_view head = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<style>
:root { color-scheme: light dark; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; }
table { border-collapse: collapse; }
td, th { text-align: left; vertical-align: top; padding: .2rem 1.2rem .2rem 0; border-bottom: 1px solid #8884; }
small, footer { opacity: .75; }
footer { margin-top: 2rem; }
svg { max-width: 100%; margin-top: 1.5rem; }
</style>
)";

std::string escaped(std::string_view text) {
  return replace_all(replace_all(replace_all(printable(text), "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

std::string as_table(const Block& block) {
  std::string text = fmt::format("<h2>{}</h2>\n<table>\n<tr>", escaped(block.heading));
  for (const std::string& column : block.columns) text += fmt::format("<th>{}</th>", escaped(column));
  for (const Row& row : block.rows) {
    text += "</tr>\n<tr>";
    for (const std::string& cell : row.cells) {
      const bool has_remarks = &cell == &row.cells.back() && !row.remarks.empty();
      text += fmt::format("<td>{}{}</td>", escaped(cell),
                          has_remarks ? "<br><small>" + escaped(join(row.remarks, "; ")) + "</small>" : "");
    }
  }
  return text + "</tr>\n</table>\n";
}

}  // namespace

std::string to_html(const Document& document, std::string_view figure) {
  std::string text = fmt::format("{0}<title>{1}</title>\n<h1>{1}</h1>\n", head, escaped(document.title));
  for (const Block& block : document.blocks) {
    text += as_table(block);
    if (&block == document.blocks.data()) text += figure;
  }
  return text + fmt::format("<footer>{}</footer>\n</html>\n", escaped(document.footer));
}

}  // namespace noso::report
