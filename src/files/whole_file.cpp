#include "files/whole_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <random>

#include "clinical/limits.h"
#include "files/encoding.h"

namespace noso::files {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code write_all(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(file, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return last_error();
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return {};
}

std::error_code write_in_place(const fs::path& path, std::string_view bytes) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (file < 0) return last_error();
  const std::error_code error = write_all(file, bytes);
  return close(file) == 0 || error ? error : last_error();
}

std::error_code write_beside(const fs::path& path, const fs::file_status& old, std::string_view bytes) {
  const std::string part = fmt::format("{}.{:08x}.part", path.string(), std::random_device{}());
  // A report that its owner had made private must stay so.
  const auto mode = static_cast<mode_t>(fs::exists(old) ? old.permissions() & fs::perms::all : fs::perms{0666});
  const int file = open(part.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  if (file < 0) return last_error();
  if (fs::exists(old)) fchmod(file, mode);
  std::error_code error = write_all(file, bytes);
  // Else a power cut could leave the new name on an empty file.
  if (!error && fsync(file) != 0 && errno != EINVAL) error = last_error();
  if (close(file) != 0 && !error) error = last_error();
  if (!error) fs::rename(part, path, error);
  if (error) unlink(part.c_str());
  return error;
}

}  // namespace

void replace_file(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  // A link must stay a link. One such as /dev/stdout stands for an open file, which no rename would reach.
  const bool is_handle = path.string().starts_with("/dev/") || path.string().starts_with("/proc/");
  const fs::path resolved = is_handle ? fs::path{} : fs::canonical(path, error);
  const fs::path& target = resolved.empty() ? path : resolved;
  const fs::file_status status = fs::symlink_status(target, error);
  error = fs::exists(status) && !fs::is_regular_file(status) ? write_in_place(target, bytes)
                                                             : write_beside(target, status, bytes);
  if (error) throw InputError{fmt::format("{}: cannot be written: {}", path.string(), error.message())};
}

std::string read_text(const fs::path& path) { return read_text(path, limits::small_file_bytes); }

std::string read_text(const fs::path& path, std::size_t most) {
  const std::string bytes = limits::read_file(path, most);
  try {
    return to_utf8(bytes);
  } catch (const InputError& error) {
    throw InputError{fmt::format("{}: {}", path.string(), error.what())};
  }
}

}  // namespace noso::files
