#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "formats/record.h"

namespace noso::service {

// Takes records from `next` until it gives none, and gives the only case, or the only one with `id` if that is not
// empty. Throws InputError unless there is just one, and it can be read. `picker` is what the user calls `id`.
formats::ParsedCase pick_case(const std::function<std::optional<formats::Record>()>& next, const std::string& file,
                              const std::string& id, std::string_view picker);

}  // namespace noso::service
