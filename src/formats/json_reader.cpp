#include "formats/json_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parser.hpp>
#include <set>
#include <vector>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"

namespace noso::formats {
namespace {

namespace json = boost::json;

// Python writes NaN and Infinity, which JSON lacks. The same pass counts the colons outside strings.
std::string without_nan(std::string_view text, std::size_t& colons) {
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
    } else if (!in_string && text[at] == ':') {
      ++colons;
    } else if (!in_string && text[at] == 'N' && text.substr(at, 3) == "NaN") {
      put(at, 3, "null");
    } else if (!in_string && text[at] == 'I' && text.substr(at, 8) == "Infinity") {
      const std::size_t sign = at > 0 && text[at - 1] == '-' ? 1 : 0;
      put(at - sign, 8 + sign, R"("Infinity")");
    }
  }
  return std::move(mended.append(text.substr(copied)));
}

std::size_t count_members(const json::value& value) {
  std::size_t count = 0;
  if (const json::object* object = value.if_object()) {
    for (const json::key_value_pair& pair : *object) count += 1 + count_members(pair.value());
  } else if (const json::array* array = value.if_array()) {
    for (const json::value& item : *array) count += count_members(item);
  }
  return count;
}

// The place of the last byte of the string or comment that starts at `at`.
std::size_t end_of_string_or_comment(std::string_view text, std::size_t at) {
  if (text.substr(at, 2) == "//") return std::min(text.find('\n', at), text.size());
  if (text.substr(at, 2) == "/*") return std::min(text.find("*/", at + 2), text.size()) + 1;
  ++at;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2U : 1U;
  return at;
}

// The first key of valid JSON that its object has had before, as a part of `text`; empty if there is none.
std::string_view repeated_key(std::string_view text) {
  std::vector<std::set<std::string_view>> objects;
  std::string_view last_string;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"' || c == '/') {
      const std::size_t end = end_of_string_or_comment(text, at);
      if (c == '"') last_string = text.substr(at, end + 1 - at);
      at = end;
    }
    if (c == '{') objects.emplace_back();
    if (objects.empty()) continue;
    if (c == ':' && !objects.back().insert(last_string).second) return last_string;
    if (c == '}') objects.pop_back();
  }
  return {};
}

InputError fault_after(std::string_view before, const Record& record, const std::string& cause) {
  return InputError{fmt::format("{}:{}:{}: {}", record.file,
                                record.line + static_cast<std::size_t>(std::ranges::count(before, '\n')),
                                before.size() - (before.rfind('\n') + 1) + 1, cause)};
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
  std::size_t colons = 0;
  const std::string mended = without_nan(record.text, colons);
  const std::string_view text = mended;
  const std::size_t end = parser.write(mended, error);
  if (error) {
    const std::string cause = error == json::error::too_deep
                                  ? fmt::format("it is over the limit of {} levels of JSON", limits::nesting)
                                  : fmt::format("not valid JSON ({})", error.message());
    throw fault_after(text.substr(0, end), record, cause);
  }
  json::value value = parser.release();
  // The parser keeps only the last value of a key, so a colon is then left over.
  const std::string_view key = count_members(value) == colons ? std::string_view{} : repeated_key(text);
  if (key.empty()) return value;
  throw fault_after(text.substr(0, static_cast<std::size_t>(key.data() - text.data())), record,
                    fmt::format("the key {} comes twice in one object", start_of(key, 200)));
}

}  // namespace noso::formats
