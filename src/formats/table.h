#pragma once

#include <utility>

#include "files/text_input.h"
#include "formats/layout.h"

namespace noso::formats {

struct Row {
  std::string text;
  std::size_t line = 0;
};

// A table whose rows are read as they are asked for.
class Table {
 public:
  // None if the input is no table, and then none of it is used up. The arguments must outlive the table.
  static std::unique_ptr<Table> open(files::TextInput& input, std::string_view file, const InputOptions& options,
                                     const knowledge::Knowledge& knowledge);
  Table(files::TextInput& input, Layout layout, const InputOptions& options, const knowledge::Knowledge& knowledge);

  // The next row of data. Blank rows and repeats of the header are passed over, and lines of prose are warned of.
  std::optional<Row> next();
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const InputOptions& options() const { return *options_; }
  [[nodiscard]] const knowledge::Knowledge& knowledge() const { return *knowledge_; }
  std::vector<std::string> take_warnings() { return std::exchange(warnings_, {}); }

  // Why the cells cannot be matched to the columns; empty if they can.
  [[nodiscard]] std::string fault_in(const files::Cells& cells) const;
  // As stated, or as the dates that were learned from show; unknown if they show nothing, or both.
  [[nodiscard]] DateOrder date_order() const;
  void learn_dates(const files::Cells& cells);
  // Throws InputError if a date that was learned from reads two ways.
  void require_clear_dates() const;

 private:
  std::optional<Row> next_line();
  void warn_of_specimen(std::string_view heading);
  void learn_date(std::string_view cell);

  files::TextInput* input_;
  Layout layout_;
  const InputOptions* options_;
  const knowledge::Knowledge* knowledge_;
  std::string header_;
  std::size_t line_ = 0;
  std::vector<std::string> warnings_;
  bool saw_day_first_ = false;
  bool saw_month_first_ = false;
  std::string unclear_date_;
};

std::string unclear_date_message(std::string_view date);

}  // namespace noso::formats
