#include "clinical/limits.h"

#include <fmt/format.h>

#include <fstream>

namespace noso::limits {
namespace {

[[noreturn]] void refuse_excess(const std::string& cause, std::string_view advice) {
  throw Exceeded{advice.empty() ? cause : fmt::format("{}; {}", cause, advice)};
}

std::string with_last_error(std::string_view name) {
  return fmt::format("{}: {}", name, std::error_code{errno, std::generic_category()}.message());
}

}  // namespace

std::string over_size(std::size_t most, std::string_view what) {
  return most < megabyte ? fmt::format("{} is over the limit of {} kB", what, most / kilobyte)
                         : fmt::format("{} is over the limit of {} MB", what, most / megabyte);
}

void check_size(std::size_t bytes, std::size_t most, std::string_view what, std::string_view advice) {
  if (bytes > most) refuse_excess(over_size(most, what), advice);
}

void check_count(std::size_t count, std::size_t most, std::string_view things, std::string_view advice) {
  if (count > most)
    refuse_excess(fmt::format("it is over the limit of {} {}", fmt::group_digits(most), things), advice);
}

std::string read_stream(std::istream& input, std::size_t most, std::string_view name) {
  std::string bytes;
  std::string chunk(std::size_t{64} * 1024, '\0');
  while (input.read(chunk.data(), static_cast<std::streamsize>(chunk.size())).gcount() > 0) {
    const auto count = static_cast<std::size_t>(input.gcount());
    if (bytes.size() + count > most) throw Exceeded{fmt::format("{}: {}", name, over_size(most, "it"))};
    bytes.append(chunk, 0, count);
  }
  if (input.bad()) throw InputError{with_last_error(name)};
  return bytes;
}

std::string read_file(const std::filesystem::path& path, std::size_t most) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw InputError{path.string() + ": it is a folder, not a file"};
  std::ifstream file{path, std::ios::binary};
  if (!file) throw InputError{with_last_error(path.string())};
  return read_stream(file, most, path.string());
}

}  // namespace noso::limits
