#include "cli/console.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <iostream>

#include "clinical/error.h"
#include "clinical/strings.h"

namespace noso::cli {
namespace {

std::string environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets any
  return value == nullptr ? "" : value;
}

std::string last_system_error() { return std::error_code{errno, std::generic_category()}.message(); }

report::TerminalStyle terminal_style() {
  report::TerminalStyle style;
  const bool terminal = isatty(STDOUT_FILENO) != 0;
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
  file_.open(path, std::ios::binary);
  if (!file_) throw InputError{fmt::format("{}: {}", path, last_system_error())};
}

std::istream& Input::stream() { return file_.is_open() ? file_ : std::cin; }

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw InputError{"standard output: " + last_system_error()};
  }
}

void complain(std::string_view message) {
  show_progress("");
  std::cerr << fmt::format("noso: {}\n", report::printable(message));
}

void show_progress(std::string_view text) {
  static const bool terminal = isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb";
  if (terminal) std::cerr << fmt::format("\r\x1b[K{}", text);
}

std::string render(const report::Document& document, Format format) {
  static const report::TerminalStyle style = terminal_style();
  return format == Format::markdown ? report::to_markdown(document) : report::to_terminal(document, style);
}

}  // namespace noso::cli
