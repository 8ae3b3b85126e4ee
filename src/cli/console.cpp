#include "cli/console.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <iostream>
#include <sstream>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "files/encoding.h"
#include "files/text_input.h"

namespace noso::cli {
namespace {

std::string last_system_error() { return std::error_code{errno, std::generic_category()}.message(); }

report::TerminalStyle terminal_style() {
  report::TerminalStyle style;
  const bool terminal = output_is_terminal();
  winsize size{};
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg): the system's own signature
  if (terminal && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    style.width = std::min<std::size_t>(size.ws_col, 120);
  if (const auto columns = to_number(environment("COLUMNS")); columns && *columns >= 1 && *columns < 1e6)
    style.width = static_cast<std::size_t>(*columns);
  style.color = terminal && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
  std::string locale;
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) locale = locale.empty() ? environment(name) : locale;
  style.unicode = lower(locale).find("utf") != std::string::npos;
  return style;
}

}  // namespace

Input::Input(const std::string& path) : name_{path == "-" ? "standard input" : path} {
  if (path == "-") return;
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw InputError{path + ": it is a folder, not a file"};
  if (std::filesystem::is_regular_file(path, ignored)) size_ = std::filesystem::file_size(path, ignored);
  file_.open(path, std::ios::in | std::ios::binary);
  if (!file_) throw InputError{fmt::format("{}: {}", path, last_system_error())};
}

std::istream& Input::stream() { return file_.is_open() ? file_ : std::cin; }

std::string Input::read_all() { return limits::read_stream(stream(), limits::file_bytes, name_); }

std::string Input::read_text() {
  std::istringstream bytes{read_all()};
  try {
    return files::to_utf8(files::TextInput{bytes}.rest());
  } catch (const InputError& error) {
    throw InputError{fmt::format("{}: {}", name_, error.what())};
  }
}

void Input::keep() {
  if (size_ > 0) return;
  std::string path = (std::filesystem::temp_directory_path() / "noso-XXXXXX").string();
  close(mkstemp(path.data()));
  std::fstream copy{path, std::ios::in | std::ios::out | std::ios::binary};
  unlink(path.c_str());
  // Copying with << would stop at a full disk, and report nothing.
  std::string chunk(std::size_t{64} * 1024, '\0');
  while (copy && stream().read(chunk.data(), std::ssize(chunk)).gcount() > 0)
    copy.write(chunk.data(), stream().gcount());
  if (stream().bad()) throw InputError{fmt::format("{}: it cannot be read: {}", name_, last_system_error())};
  if (!copy.flush())
    throw InputError{fmt::format("{}: no temporary copy could be made: {}", name_, last_system_error())};
  size_ = static_cast<std::size_t>(copy.tellp());
  file_ = std::move(copy);
  rewind();
}

void Input::rewind() {
  file_.clear();
  file_.seekg(0);
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw InputError{"standard output: " +
                     (errno == EPIPE ? "the pipe was closed before all was written" : last_system_error())};
  }
}

void complain(std::string_view message) {
  show_progress("");
  std::cerr << fmt::format("noso: {}\n", report::printable(message));
}

void complain(const std::vector<std::string>& messages) {
  for (const std::string& message : messages) complain(message);
}

bool output_is_terminal() {
  static const bool terminal = isatty(STDOUT_FILENO) != 0;
  return terminal;
}

std::string progress_bar(std::size_t done, std::size_t all, std::string_view text) {
  constexpr std::size_t width = 30;
  if (all == 0) return std::string{text};
  const std::size_t filled = width * std::min(done, all) / all;
  return fmt::format("[{}{}] {}", std::string(filled, '#'), std::string(width - filled, '.'), text);
}

void show_progress(std::string_view text) {
  static const bool terminal = isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb";
  static std::string shown;
  if (!terminal || text == shown) return;
  shown = text;
  std::cerr << fmt::format("\r{}\x1b[K", text);
}

std::string render(const report::Document& document, Format format) {
  static const report::TerminalStyle style = terminal_style();
  return format == Format::markdown ? report::to_markdown(document) : report::to_terminal(document, style);
}

}  // namespace noso::cli
