#include "formats/table.h"

#include <fmt/format.h>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "files/encoding.h"
#include "labs/identify.h"

namespace noso::formats {
namespace {

constexpr std::size_t sample_size = std::size_t{256} * 1024;
constexpr std::size_t most_table_warnings = 20;

bool is_named_as_table(std::string_view file) {
  std::string name = lower(file);
  if (name.ends_with(".gz")) name.resize(name.size() - 3);
  return name.ends_with(".csv") || name.ends_with(".tsv");
}

bool is_summary(std::string_view first_cell) {
  constexpr auto names =
      std::to_array<std::string_view>({"total", "totals", "grandtotal", "sum", "mean", "average", "median"});
  return first_cell.size() > 2 && !is_digit(first_cell.back()) && contains(names, words::name_key(first_cell));
}

// Whole lines only, since the sample may end within a character.
std::string_view sample_of(files::TextInput& input) {
  const std::string_view start = input.peek(sample_size);
  return start.size() < sample_size ? start : start.substr(0, start.find_last_of("\r\n"));
}

}  // namespace

std::unique_ptr<Table> Table::open(files::TextInput& input, std::string_view file, const InputOptions& options,
                                   const knowledge::Knowledge& knowledge) {
  const bool is_table = input.is_workbook() || is_named_as_table(file) || !options.map.empty();
  auto layout = find_layout(sample_of(input), is_table, options, knowledge);
  if (!layout) return nullptr;
  layout->is_ragged |= input.is_workbook();
  return std::make_unique<Table>(input, std::move(*layout), options, knowledge);
}

Table::Table(files::TextInput& input, Layout layout, const InputOptions& options, const knowledge::Knowledge& knowledge)
    : input_{&input}, layout_{std::move(layout)}, options_{&options}, knowledge_{&knowledge} {
  for (std::size_t i = 0; i <= layout_.header_row; ++i) header_ = next_line().value_or(Row{}).text;
  for (const std::string& line : layout_.title) warn_of_specimen(line);
  if (layout_.has_units_row) next();
  for (const Column& column : layout_.columns) {
    if (column.role == Role::dated_value) learn_date(column.header);
  }
  for (std::string_view rest = sample_of(input); !rest.empty();) {
    const std::size_t end = std::min(files::row_end(rest, layout_.delimiter), rest.size());
    learn_dates(files::Cells{rest.substr(0, end), layout_.delimiter});
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
}

// Nothing shows how far a heading reaches, so it is not applied.
void Table::warn_of_specimen(std::string_view heading) {
  if (warnings_.size() >= most_table_warnings || heading.size() > 200 ||
      layout_.column_of(Role::specimen) != no_column || !labs::names_other_specimen(heading, *knowledge_))
    return;
  add_once(warnings_, fmt::format("the heading '{}' is not applied, so a bare name under it is read as of blood; put "
                                  "the specimen in each name, or in a column",
                                  heading));
}

std::optional<Row> Table::next_line() {
  std::size_t end = files::row_end(input_->buffered(), layout_.delimiter);
  // One byte more shows whether a CR has its LF.
  while (end == std::string_view::npos || end + 1 == input_->buffered().size()) {
    const std::size_t had = input_->buffered().size();
    if (had > limits::case_bytes)
      throw limits::Exceeded{fmt::format("line {}: {}; is a quote left open?", line_ + 1,
                                         limits::over_size(limits::case_bytes, "the row"))};
    if (input_->peek(std::min(2 * had, limits::case_bytes) + 1).size() == had) break;
    end = files::row_end(input_->buffered(), layout_.delimiter);
  }
  const std::string_view text = input_->buffered();
  if (text.empty()) return std::nullopt;
  end = std::min(end, text.size());
  Row row{"", ++line_};
  try {
    row.text = files::with_narrow_figures(files::to_utf8(text.substr(0, end)));
  } catch (const InputError& error) {
    throw InputError{fmt::format("line {}: {}", line_, error.what())};
  }
  line_ += static_cast<std::size_t>(std::ranges::count(row.text, '\n'));
  input_->skip(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
  return row;
}

std::optional<Row> Table::next() {
  const std::string filler{layout_.delimiter, ' ', '\t', '"', '\x1a', '-', '=', '`'};
  while (auto row = next_line()) {
    if (row->text.find_first_not_of(filler) == std::string::npos || row->text == header_) continue;
    const std::string_view content = std::string_view{row->text}.substr(0, row->text.find_last_not_of(filler) + 1);
    const bool is_alone = layout_.columns.size() > 1 && content.find(layout_.delimiter) == std::string_view::npos;
    if (is_alone) warn_of_specimen(content.substr(content.starts_with('"') ? 1 : 0));
    const bool is_prose = is_alone && content.find_first_of(" #") != std::string_view::npos;
    if (!is_prose && !is_summary(content.substr(0, content.find(layout_.delimiter)))) return row;
    if (warnings_.size() < most_table_warnings)
      warnings_.push_back(fmt::format("line {}: not a row of the table: {}", row->line, start_of(content, 200)));
  }
  return std::nullopt;
}

std::string Table::fault_in(const files::Cells& cells) const {
  if (cells.has_unclosed_quote()) return "a quote is left open, so the rest of the file is in one cell";
  if (cells.size() > limits::columns)
    return fmt::format("the row is over the limit of {} columns", fmt::group_digits(limits::columns));
  const std::size_t width = layout_.columns.size();
  const bool too_short = cells.size() < width && !layout_.is_ragged && !layout_.columns[cells.size()].header.empty();
  // Even empty cells beyond the last column may have been pushed there.
  const bool too_long = cells.used() > width || cells.size() > width + layout_.spare_cells;
  if (!too_short && !too_long) return "";
  return fmt::format("the row has {} cells under {} headers, so its values may be in the wrong columns", cells.size(),
                     width);
}

void Table::learn_dates(const files::Cells& cells) {
  for (std::size_t i = 0; i < layout_.columns.size(); ++i) {
    const Role role = layout_.columns[i].role;
    if (role == Role::date || role == Role::birth_date || role == Role::time) learn_date(cells[i]);
  }
}

void Table::learn_date(std::string_view cell) {
  if (cell.find_first_of("/-") > 2) return;
  const auto day_first = parse_timestamp(cell, DateOrder::day_first);
  const auto month_first = parse_timestamp(cell, DateOrder::month_first);
  saw_day_first_ |= day_first && !month_first;
  saw_month_first_ |= month_first && !day_first;
  if (unclear_date_.empty() && day_first && month_first && day_first != month_first) unclear_date_ = cell;
}

DateOrder Table::date_order() const {
  if (options_->date_order != DateOrder::unknown || saw_day_first_ == saw_month_first_) return options_->date_order;
  return saw_day_first_ ? DateOrder::day_first : DateOrder::month_first;
}

void Table::require_clear_dates() const {
  if (!unclear_date_.empty() && date_order() == DateOrder::unknown)
    throw InputError{unclear_date_message(unclear_date_)};
}

std::string unclear_date_message(std::string_view date) {
  return fmt::format(
      "the date '{}' reads two ways, and the others do not settle it; give --date-order day_first or month_first",
      date);
}

}  // namespace noso::formats
