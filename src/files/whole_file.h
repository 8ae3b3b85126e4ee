#pragma once

#include <filesystem>
#include <string_view>

namespace noso::files {

// Writes beside the file and then renames, so that a failure leaves what was there. Throws InputError.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

// As UTF-8, whatever its encoding. Throws InputError.
std::string read_text(const std::filesystem::path& path);

}  // namespace noso::files
