#include <fmt/format.h>

#include <cmath>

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
.bar { width: 14rem; vertical-align: middle; }
.bar div { height: .7rem; background: #2a7ab9; }
footer { margin-top: 2rem; }
svg { max-width: 100%; margin-top: 1.5rem; }
</style>
)";

std::string bar_cell(double value, bool signed_bars) {
  const double width = std::min(1.0, std::abs(value)) * (signed_bars ? 50 : 100);
  const double left = signed_bars ? 50 - (value < 0 ? width : 0) : 0;
  return fmt::format(R"(<td class="bar"><div style="margin-left:{:.1f}%;width:{:.1f}%"></div></td>)", left, width);
}

std::string remarks_of(const Row& row) {
  std::string text;
  for (const std::string& remark : row.remarks) text += fmt::format("<br><small>{}</small>", html_text(remark));
  return text;
}

std::string as_table(const Block& block) {
  std::string text = fmt::format("<h2>{}</h2>\n<table>\n<tr>", html_text(block.heading));
  for (const std::string& column : block.columns) text += fmt::format("<th>{}</th>", html_text(column));
  const bool signed_bars = std::ranges::any_of(block.rows, [](const Row& row) { return row.bar.value_or(0) < 0; });
  for (const Row& row : block.rows) {
    text += "</tr>\n<tr>";
    for (const std::string& cell : row.cells) {
      text += fmt::format("<td>{}{}</td>", html_text(cell), &cell == &row.cells.back() ? remarks_of(row) : "");
      if (row.bar && &cell == row.cells.data()) text += bar_cell(*row.bar, signed_bars);
    }
  }
  return text + "</tr>\n</table>\n";
}

}  // namespace

std::string html_text(std::string_view text) {
  return replace_all(replace_all(replace_all(printable(text), "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

std::string to_html(const Document& document) {
  std::string text = fmt::format("{0}<title>{1}</title>\n<h1>{1}</h1>\n", head, html_text(document.title));
  for (const Block& block : document.blocks) {
    text += as_table(block) + block.figure;
  }
  return text + fmt::format("<footer>{}</footer>\n</html>\n", html_text(document.footer));
}

}  // namespace noso::report
