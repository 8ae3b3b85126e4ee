#pragma once

#include <optional>
#include <string>

namespace noso::api {

// White space is skipped. None for what is not base64.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace noso::api
