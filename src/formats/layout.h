#pragma once

#include "files/csv.h"
#include "formats/columns.h"

namespace noso::formats {

// How a table is laid out, as its first rows show.
struct Layout {
  char delimiter = ',';
  std::size_t header_row = 0;  // Counted from 0
  bool has_units_row = false;
  bool is_long = false;         // A result a row, where a wide table has a person a row
  bool is_ragged = false;       // Rows leave out their empty last cells
  std::size_t spare_cells = 0;  // Empty ones that every row ends in, beyond the header
  DecimalMark decimal = DecimalMark::unknown;
  std::vector<Column> columns;
  std::vector<std::string> title;  // The lines above the header

  // The column that is used for a role; `no_column` if there is none.
  [[nodiscard]] std::size_t column_of(Role role) const;
  // Whether there is any result or note to read.
  [[nodiscard]] bool has_content() const;
};

// None if `start` does not look like a table. With `is_table`, it is taken for one however it looks.
std::optional<Layout> find_layout(std::string_view start, bool is_table, const InputOptions& options,
                                  const knowledge::Knowledge& knowledge);

// NA, NULL, a dash and their like.
bool is_missing(std::string_view cell);
// The cell with a decimal point, if the table has decimal commas and the cell is a number.
std::string with_point(std::string_view cell, DecimalMark decimal);

// Whether a mark in the cell could be a decimal or a thousands one: 1,234 or 1.234.
bool may_group_thousands(std::string_view cell);
// The cell as a bare number, if there is only one way to read it in this table.
std::optional<double> plain_number(std::string_view cell, const Layout& layout);

}  // namespace noso::formats
