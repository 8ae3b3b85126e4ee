#pragma once

#include <optional>
#include <string_view>

// The web page, as the build embedded it.
namespace noso::page {

struct File {
  std::string_view bytes;
  std::string_view type;
};

std::optional<File> file_at(std::string_view path);

}  // namespace noso::page
