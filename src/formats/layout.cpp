#include "formats/layout.h"

#include <fmt/format.h>

#include <map>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "files/encoding.h"
#include "formats/column_units.h"
#include "labs/identify.h"

namespace noso::formats {
namespace {

using files::Cells;
using knowledge::Knowledge;

constexpr std::size_t most_title_rows = 40;
constexpr std::size_t most_sample_rows = 1000;

std::vector<Cells> cut_rows(std::string_view text, char delimiter) {
  std::vector<Cells> rows;
  while (!text.empty() && rows.size() < most_sample_rows) {
    const std::size_t end = std::min(files::row_end(text, delimiter), text.size());
    rows.emplace_back(files::with_narrow_figures(files::to_utf8(text.substr(0, end))), delimiter);
    text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
  }
  return rows;
}

bool is_numeric(std::string_view cell) { return to_number(with_point(cell, DecimalMark::comma)).has_value(); }

bool may_be_header(const Cells& row) {
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (is_numeric(row[i]) || row[i].size() > 200) return false;
  }
  return row.filled() > 0;
}

// "Name" is the patient's or the test's, and dates head the values of a cumulative report.
void settle_roles(Layout& layout, std::span<const Cells> data, const Knowledge& knowledge) {
  const auto names_tests = [&](std::size_t column) {
    const auto some = data.first(std::min<std::size_t>(data.size(), 20));
    return 2 * static_cast<std::size_t>(std::ranges::count_if(
                   some,
                   [&](const Cells& row) { return result_column(row[column], knowledge).role == Role::result; })) >
           some.size();
  };
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    Column& column = layout.columns[i];
    if (column.role != Role::unknown || words::name_key(column.header) != "name") continue;
    column.role = names_tests(i) ? Role::test : Role::id;
    column.preference = 100;
  }
  const bool names_test = layout.column_of(Role::test) != no_column || layout.column_of(Role::loinc) != no_column;
  for (Column& column : layout.columns) {
    const bool is_date = parse_timestamp(column.header) || parse_timestamp(column.header, DateOrder::day_first);
    if (names_test && column.role == Role::unknown && is_date) column.role = Role::dated_value;
  }
  layout.is_long =
      names_test && (layout.column_of(Role::value) != no_column || layout.column_of(Role::dated_value) != no_column);
}

void set_aside_spare_columns(Layout& layout) {
  std::multimap<std::string, Column*> by_unit_header;
  for (Column& column : layout.columns) {
    if (column.role == Role::age) {
      for (const char* header : {"ageunit", "ageunits", "ageu"}) by_unit_header.emplace(header, &column);
    }
    if (column.role != Role::result) continue;
    for (const char* ending : {"unit", "units"})
      by_unit_header.emplace(words::name_key(column.test_name) + ending, &column);
  }
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    Column& column = layout.columns[i];
    if (!layout.is_long && column.role >= Role::test && column.role <= Role::status && column.role != Role::specimen) {
      column.role = Role::unknown;
      column.test_name = column.header;
    }
    const std::size_t used =
        column.role <= Role::status && column.role != Role::value ? layout.column_of(column.role) : i;
    if (used != i) {
      column.remark = fmt::format("'{}' is used in its place", layout.columns[used].header);
      column.role = Role::ignore;
    }
    for (auto [at, end] = by_unit_header.equal_range(words::name_key(column.header)); at != end; ++at) {
      Column& other = *at->second;
      if (other.role != Role::result && other.role != Role::age) continue;
      if (other.role == Role::age && other.unit.empty()) other.unit = "years";
      other.unit_column = i;
      column.role = Role::ignore;
      column.remark = fmt::format("the unit of '{}'", other.header);
    }
  }
}

// 1000/uL, or a power of ten that has lost its superscript. Either could also be somebody's count.
bool may_be_count_unit(std::string_view cell) {
  constexpr auto factors = std::to_array<std::string_view>({"1000/", "103/", "106/", "109/", "1012/"});
  return contains(factors, cell.substr(0, cell.find('/') + 1)) && parse_unit(cell).has_value();
}

void read_units_row(Layout& layout, const Cells& row, const Knowledge& knowledge) {
  const auto unit_in = [&](std::size_t i) {
    const std::string_view cell = row[i];
    return cell.size() > 2 && (cell[0] == '(' || cell[0] == '[') ? cell.substr(1, cell.size() - 2) : cell;
  };
  // A header that is merged down into this row stands in it again.
  const auto is_header = [&](std::size_t i) { return row[i] == layout.columns[i].header; };
  const std::size_t id_column = layout.column_of(Role::id);
  bool has_unit = false;
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Column& column = layout.columns[i];
    if (column.role != Role::result || is_missing(row[i]) || is_header(i)) continue;
    if (may_be_count_unit(row[i])) {
      has_unit |= id_column != no_column && (row[id_column].empty() || is_header(id_column));
      continue;
    }
    if (is_numeric(row[i].substr(0, row[i].find_first_not_of("0123456789.,"))) && !row[i].starts_with("10")) return;
    if (is_numeric(row[i]) || (row[i].starts_with("10") && row[i].find_first_of("^*eE³⁶⁹¹") != 2)) return;
    has_unit |= knowledge.analytes[column.analytes[0]].conversion_from(unit_in(i)) || parse_unit(unit_in(i));
  }
  layout.has_units_row = has_unit;
  for (std::size_t i = 0; has_unit && i < layout.columns.size(); ++i) {
    Column& column = layout.columns[i];
    if (column.unit.empty() && !is_missing(row[i]) && !is_header(i) &&
        (column.role >= Role::result || column.role == Role::age))
      column.unit = unit_in(i);
  }
}

// A number that can be read only one way shows which mark the table uses.
DecimalMark decimal_mark_in(const Layout& layout, std::span<const Cells> data) {
  std::size_t points = 0;
  std::size_t commas = 0;
  for (const Cells& row : data) {
    for (std::size_t i = 0; i < std::min(row.size(), layout.columns.size()); ++i) {
      const Role role = layout.columns[i].role;
      const std::string_view cell = row[i];
      const std::size_t mark = cell.find_last_of(".,");
      if (mark == std::string_view::npos || !is_numeric(cell)) continue;

      const bool is_measure = role == Role::result || role == Role::value || role == Role::dated_value ||
                              role == Role::reference_low || role == Role::reference_high;
      if (is_measure && !may_group_thousands(cell)) ++(cell[mark] == '.' ? points : commas);
    }
  }
  if (points == commas) return layout.delimiter == ',' ? DecimalMark::point : DecimalMark::unknown;
  return points > commas ? DecimalMark::point : DecimalMark::comma;
}

std::size_t recognised(const Layout& layout) {
  return static_cast<std::size_t>(
      std::ranges::count_if(layout.columns, [](const Column& column) { return column.role != Role::unknown; }));
}

// A note may have a line such as "Sodium, potassium, chloride", or a pasted table between its paragraphs.
bool is_convincing(const Layout& layout, std::span<const Cells> data) {
  const auto whole = static_cast<std::size_t>(
      std::ranges::count_if(data, [&](const Cells& row) { return row.size() == layout.columns.size(); }));
  const bool has_number = std::ranges::any_of(data, [&](const Cells& row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (is_numeric(row[i])) return true;
    }
    return false;
  });
  if (!layout.has_content() || recognised(layout) < 2 || data.empty()) return false;
  if (layout.column_of(Role::id) != no_column) return 2 * whole >= data.size() || recognised(layout) > 2;
  const bool pasted = !layout.title.empty() && (layout.delimiter == '\t' || layout.delimiter == '|');
  return has_number && (whole == data.size() || (recognised(layout) > 3 && 2 * whole > data.size())) && !pasted &&
         !layout.columns.front().header.empty();
}

Layout best_header(std::span<const Cells> rows, char delimiter, const InputOptions& options,
                   const Knowledge& knowledge) {
  Layout best;
  best.delimiter = delimiter;
  const auto merit = [](const Layout& one) {
    return std::tuple{one.has_content(), recognised(one), one.columns.size()};
  };
  std::size_t tried = 0;
  for (std::size_t at = 0; at < rows.size() && tried < most_title_rows; ++at) {
    if (rows[at].filled() > 0) ++tried;
    if (!may_be_header(rows[at]) || rows[at].size() < std::max<std::size_t>(recognised(best), 1)) continue;
    Layout layout;
    layout.delimiter = delimiter;
    layout.header_row = at;
    for (std::size_t i = 0; i < rows[at].size(); ++i)
      layout.columns.push_back(column_named(rows[at][i], options, knowledge));
    if (recognised(layout) > 0) settle_roles(layout, rows.subspan(at + 1), knowledge);
    if (merit(layout) > merit(best)) best = std::move(layout);
  }
  return best;
}

void check_map(const Layout& layout, const InputOptions& options, const Knowledge& knowledge) {
  std::vector<std::string> headers;
  for (const Column& column : layout.columns) headers.push_back(column.header);
  for (const auto& [from, to] : options.map) {
    const InputOptions alone{.map = {{from, to}}};
    const Role role = column_named(from, alone, knowledge).role;
    if (role == Role::unknown) {
      throw InputError{fmt::format("--map {}={}: '{}' is neither a role nor an analyte{}", from, to, to,
                                   did_you_mean(to, knowledge.analyte_keys.names()))};
    }
    const auto names_it = [&](const std::string& header) {
      return mapped(header, alone) != nullptr || lower(header).starts_with(lower(from) + " (");
    };
    const bool may_name_test = layout.is_long && role == Role::result;
    if (!may_name_test && std::ranges::none_of(headers, names_it))
      throw InputError{fmt::format("it has no column '{}'{}", from, did_you_mean(from, headers))};
  }
}

}  // namespace

std::size_t Layout::column_of(Role role) const {
  std::size_t best = no_column;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].role == role && (best == no_column || columns[i].preference < columns[best].preference)) best = i;
  }
  return best;
}

bool Layout::has_content() const {
  return is_long || std::ranges::any_of(columns, [](const Column& column) {
           return column.role == Role::result || (column.role >= Role::text && column.role <= Role::medications);
         });
}

bool is_missing(std::string_view cell) {
  if (cell.empty() || is_digit(cell[0])) return cell.empty();
  return contains(std::to_array<std::string_view>(
                      {"na", "n/a", "#n/a", "nan", "null", "<na>", "\\n", "-", "--", "–", "—", ".", "?"}),
                  lower(cell));
}

std::string with_point(std::string_view cell, DecimalMark decimal) {
  std::string text{cell};
  const std::size_t comma = text.find(',');
  if (decimal != DecimalMark::comma || comma == std::string::npos || comma != text.find_last_of(".,")) return text;
  std::erase(text, '.');
  std::ranges::replace(text, ',', '.');
  return to_number(trim(text.substr(std::min(text.size(), text.find_first_not_of("<>="))))) ? text : std::string{cell};
}

std::optional<Layout> find_layout(std::string_view start, bool is_table, const InputOptions& options,
                                  const Knowledge& knowledge) {
  Layout layout;
  std::vector<Cells> rows;
  for (const char delimiter : {',', ';', '\t', '|'}) {
    if (start.find(delimiter) == std::string_view::npos && (delimiter != ',' || !is_table)) continue;
    std::vector<Cells> cut = cut_rows(start, delimiter);
    Layout found = best_header(cut, delimiter, options, knowledge);
    if (std::pair{recognised(found), found.columns.size()} <= std::pair{recognised(layout), layout.columns.size()})
      continue;
    layout = std::move(found);
    rows = std::move(cut);
  }
  if (layout.columns.empty() && is_table) throw InputError{"no row of it names the columns"};
  if (layout.columns.empty()) return std::nullopt;
  for (const Cells& row : std::span{rows}.first(layout.header_row)) {
    std::vector<std::string> cells;
    for (std::size_t i = 0; i < row.used(); ++i) cells.emplace_back(row[i]);
    if (!cells.empty()) layout.title.push_back(join(cells));
  }
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(layout.header_row) + 1);
  std::erase_if(rows, [](const Cells& row) { return row.filled() == 0; });
  if (!is_table && !is_convincing(layout, rows)) return std::nullopt;
  limits::check_count(layout.columns.size(), limits::columns, "columns");
  check_map(layout, options, knowledge);
  set_aside_spare_columns(layout);
  if (!rows.empty()) read_units_row(layout, rows.front(), knowledge);
  const auto data = std::span{rows}.subspan(layout.has_units_row ? 1 : 0);
  layout.decimal = options.decimal == DecimalMark::unknown ? decimal_mark_in(layout, data) : options.decimal;
  // Where short rows are common and none ends in an empty cell, the writer leaves those out.
  layout.is_ragged =
      std::ranges::none_of(data, [](const Cells& row) { return row.used() < row.size(); }) &&
      std::ranges::count_if(data, [&](const Cells& row) { return row.size() < layout.columns.size(); }) > 2;
  const auto shortest =
      std::ranges::min_element(data, {}, [&](const Cells& row) { return row.filled() > 1 ? row.size() : no_column; });
  if (shortest != data.end())
    layout.spare_cells = std::max(shortest->size(), layout.columns.size()) - layout.columns.size();
  settle_units(layout, data, options.units, knowledge);
  return layout;
}

bool may_group_thousands(std::string_view cell) {
  const std::size_t mark = cell.find_first_of(".,");
  return mark > 0 && mark <= 3 && cell.size() - mark == 4 && cell[0] != '0' && is_numeric(cell);
}

std::optional<double> plain_number(std::string_view cell, const Layout& layout) {
  if (layout.decimal == DecimalMark::point) return to_number(cell);
  return may_group_thousands(cell) ? std::nullopt : to_number(with_point(cell, layout.decimal));
}

}  // namespace noso::formats
