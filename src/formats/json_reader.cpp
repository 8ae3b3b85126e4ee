#include "formats/json_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parser.hpp>

#include "clinical/error.h"

namespace noso::formats {
namespace {

namespace json = boost::json;

// Python writes NaN and Infinity, which JSON lacks.
std::string without_nan(std::string text) {
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (in_string && text[at] == '\\') {
      ++at;
    } else if (text[at] == '"') {
      in_string = !in_string;
    } else if (!in_string && text[at] == 'N' && text.compare(at, 3, "NaN") == 0) {
      text.replace(at, 3, "null");
    } else if (!in_string && (text.compare(at, 8, "Infinity") == 0 || text.compare(at, 9, "-Infinity") == 0)) {
      text.replace(at, text[at] == '-' ? 9 : 8, R"("Infinity")");
      in_string = true;
    }
  }
  return text;
}

}  // namespace

json::value parse_json(const Record& record) {
  if (!record.error.empty()) throw InputError{fmt::format("{}:{}: {}", record.file, record.line, record.error)};
  json::parse_options options;
  options.max_depth = 100;
  options.allow_comments = true;
  options.allow_trailing_commas = true;
  json::parser parser{{}, options};
  parser.reset(json::make_shared_resource<json::monotonic_resource>(2 * record.text.size()));
  json::error_code error;
  const std::string text = without_nan(record.text);
  const std::size_t end = parser.write(text, error);
  if (!error) return parser.release();
  const std::string_view before = std::string_view{text}.substr(0, end);
  throw InputError{fmt::format("{}:{}:{}: not valid JSON ({})", record.file,
                               record.line + static_cast<std::size_t>(std::ranges::count(before, '\n')),
                               before.size() - (before.rfind('\n') + 1) + 1, error.message())};
}

}  // namespace noso::formats
