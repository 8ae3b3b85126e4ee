#include "files/whole_file.h"

#include <fmt/format.h>
#include <unistd.h>

#include <fstream>

#include "clinical/error.h"
#include "files/encoding.h"

namespace noso::files {

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  namespace fs = std::filesystem;
  std::error_code error;
  // A device, a pipe or a link must stay what it is.
  const fs::file_status status = fs::symlink_status(path, error);
  const bool in_place = fs::exists(status) && !fs::is_regular_file(status);
  const fs::path written = in_place ? path : fs::path{fmt::format("{}.{}.part", path.string(), getpid())};
  std::ofstream file{written, std::ios::binary};
  file << bytes;
  file.close();
  error = file ? std::error_code{} : std::error_code{errno, std::generic_category()};
  if (file && !in_place) fs::rename(written, path, error);
  if (file && !error) return;
  const std::string cause = error.message();
  if (!in_place) fs::remove(written, error);
  throw InputError{fmt::format("{}: cannot be written: {}", path.string(), cause)};
}

std::string read_text(const std::filesystem::path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw InputError{path.string() + ": it is a folder, not a file"};
  std::ifstream file{path, std::ios::binary};
  if (!file) throw InputError{path.string() + ": " + std::error_code{errno, std::generic_category()}.message()};
  try {
    return to_utf8(std::string{std::istreambuf_iterator<char>{file}, {}});
  } catch (const InputError& error) {
    throw InputError{fmt::format("{}: {}", path.string(), error.what())};
  }
}

}  // namespace noso::files
