#pragma once

#include <fstream>

#include "cli/arguments.h"
#include "report/document.h"
#include "serial/json_writer.h"

namespace noso::cli {

// A file, or standard input for "-". Throws InputError if it cannot be opened.
class Input {
 public:
  explicit Input(const std::string& path);

  std::istream& stream();
  // Throws InputError for more than may be held at once.
  std::string read_all();
  // The same as UTF-8, however it was saved.
  std::string read_text();
  [[nodiscard]] const std::string& name() const { return name_; }

  // In bytes; 0 if it is not known.
  [[nodiscard]] std::size_t size() const { return size_; }
  // Makes `rewind` possible, by copying a pipe to a temporary file that has no name.
  void keep();
  void rewind();

 private:
  std::fstream file_;
  std::size_t size_ = 0;
  std::string name_;
};

// To standard output, at once. Throws InputError if it cannot be written.
void print(std::string_view text);
// One line to standard error.
void complain(std::string_view message);
void complain(const std::vector<std::string>& messages);
bool output_is_terminal();
std::string progress_bar(std::size_t done, std::size_t all, std::string_view text);
// Replaces the line of progress on standard error, where that is a terminal. Empty text clears it.
void show_progress(std::string_view text);

// As Markdown, or for the terminal with its width and colours.
std::string render(const report::Document& document, Format format);

// A list goes one item a line under jsonl.
template <class T>
void print_result(const T& value, Format format, const std::function<report::Document()>& describe) {
  if (is_for_people(format)) {
    print(render(describe(), format));
    return;
  }
  if constexpr (is_vector<T>) {
    if (format == Format::jsonl) {
      for (const auto& item : value) print(serial::to_json(item) + "\n");
      return;
    }
  }
  print(serial::to_json(value, format == Format::json) + "\n");
}

}  // namespace noso::cli
