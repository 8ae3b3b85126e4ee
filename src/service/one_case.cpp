#include "service/one_case.h"

#include <fmt/format.h>

#include "clinical/error.h"
#include "formats/case_parser.h"

namespace noso::service {

formats::ParsedCase pick_case(const std::function<std::optional<formats::Record>()>& next, const std::string& file,
                              const std::string& id, std::string_view picker) {
  formats::ParsedCase picked;
  std::size_t count = 0;
  while (const auto record = next()) {
    formats::ParsedCase parsed = formats::parse_case(*record);
    if (!id.empty() && parsed.given.id != id) continue;
    ++count;
    picked = std::move(parsed);
  }
  if (count == 0) throw InputError{fmt::format("{}: it has no case '{}'", file, id)};
  if (count > 1)
    throw InputError{fmt::format("{}: it holds {} cases, where one is wanted; {} picks it", file, count, picker)};
  if (!picked.error.empty()) throw InputError{picked.error};
  return picked;
}

}  // namespace noso::service
