#include "formats/json_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parser.hpp>

#include "clinical/error.h"
#include "clinical/limits.h"

namespace noso::formats {
namespace {

namespace json = boost::json;

// Python writes NaN and Infinity, which JSON lacks.
std::string without_nan(std::string_view text) {
  std::string mended;
  std::size_t copied = 0;
  const auto put = [&](std::size_t at, std::size_t size, std::string_view instead) {
    mended.append(text.substr(copied, at - copied)).append(instead);
    copied = at + size;
  };
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (in_string && text[at] == '\\') {
      ++at;
    } else if (text[at] == '"') {
      in_string = !in_string;
    } else if (!in_string && text[at] == 'N' && text.substr(at, 3) == "NaN") {
      put(at, 3, "null");
    } else if (!in_string && text[at] == 'I' && text.substr(at, 8) == "Infinity") {
      const std::size_t sign = at > 0 && text[at - 1] == '-' ? 1 : 0;
      put(at - sign, 8 + sign, R"("Infinity")");
    }
  }
  return std::move(mended.append(text.substr(copied)));
}

}  // namespace

json::value parse_json(const Record& record) {
  if (!record.error.empty()) throw InputError{fmt::format("{}:{}: {}", record.file, record.line, record.error)};
  json::parse_options options;
  options.max_depth = limits::nesting;
  options.allow_comments = true;
  options.allow_trailing_commas = true;
  json::parser parser{{}, options};
  parser.reset(json::make_shared_resource<json::monotonic_resource>(2 * record.text.size()));
  json::error_code error;
  const std::string text = without_nan(record.text);
  const std::size_t end = parser.write(text, error);
  if (!error) return parser.release();
  const std::string_view before = std::string_view{text}.substr(0, end);
  const std::string cause = error == json::error::too_deep
                                ? fmt::format("it is over the limit of {} levels of JSON", limits::nesting)
                                : fmt::format("not valid JSON ({})", error.message());
  throw InputError{fmt::format("{}:{}:{}: {}", record.file,
                               record.line + static_cast<std::size_t>(std::ranges::count(before, '\n')),
                               before.size() - (before.rfind('\n') + 1) + 1, cause)};
}

}  // namespace noso::formats
