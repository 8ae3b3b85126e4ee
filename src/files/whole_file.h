#pragma once

#include <filesystem>
#include <string_view>

namespace noso::files {

// Writes beside the file and then renames, so that a failure or a kill leaves what was there. Throws InputError.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

// A prompt or the like, as UTF-8 whatever its encoding. Throws InputError, also for one that is over the limit.
std::string read_text(const std::filesystem::path& path);
std::string read_text(const std::filesystem::path& path, std::size_t most);

}  // namespace noso::files
