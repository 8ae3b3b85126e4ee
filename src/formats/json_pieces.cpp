#include "formats/json_pieces.h"

#include "clinical/limits.h"
#include "clinical/strings.h"

namespace noso::formats {
namespace {

// One past the bracket that closes the one at the start of `text`; npos if none does.
std::size_t value_end(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (in_string && c == '\\') ++at;
    if (c == '"') in_string = !in_string;
    if (in_string) continue;
    if (c == '{' || c == '[') ++depth;
    if ((c == '}' || c == ']') && --depth == 0) return at + 1;
  }
  return std::string_view::npos;
}

// A note may start with a bracket too: "[ED note] ...".
bool looks_like_json(std::string_view text) {
  if (text.starts_with('{')) return true;
  const std::string_view inside = text.starts_with('[') ? trim(text.substr(1)) : "x";
  return inside.empty() || inside.starts_with('{') || inside.starts_with('"') || inside.starts_with(']');
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

void add_piece(JsonPieces& pieces, std::string_view text, std::size_t line) {
  pieces.texts.emplace_back(text, line);
  limits::check_count(pieces.texts.size(), limits::file_items, "cases in one JSON text", "give them as JSON Lines");
}

bool has_object_on_a_line(std::string_view text) {
  while (!text.empty()) {
    if (const std::string_view line = take_line(text); line.starts_with('{') && is_whole_object(line)) return true;
  }
  return false;
}

JsonPieces cut_values(std::string_view text) {
  JsonPieces pieces;
  std::size_t line = 1;
  const auto skip = [&](std::size_t count) {
    line += static_cast<std::size_t>(std::ranges::count(text.substr(0, count), '\n'));
    text.remove_prefix(std::min(count, text.size()));
  };
  skip(text.find_first_not_of(" \t\r\n"));
  pieces.is_list = text.starts_with('[');
  if (pieces.is_list) skip(1);
  bool closed = !pieces.is_list;
  for (skip(text.find_first_not_of(" \t\r\n,")); !text.empty(); skip(text.find_first_not_of(" \t\r\n,"))) {
    if (!closed && text.starts_with(']')) {
      closed = true;
      skip(1);
      continue;
    }
    const std::size_t end =
        text.starts_with('{') ? value_end(text) : text.find_first_of(pieces.is_list ? ",]" : "{", 1);
    add_piece(pieces, text.substr(0, end), line);
    skip(end);
  }
  pieces.is_cut_short = !closed && !pieces.texts.empty() && is_whole_object(pieces.texts.back().first);
  if (pieces.is_cut_short) pieces.texts.emplace_back("", line);
  return pieces;
}

}  // namespace

bool is_whole_object(std::string_view line) {
  line = trim(line);
  return line.starts_with('{') && value_end(line) == line.size();
}

std::size_t count_values(std::string_view text) {
  std::size_t count = 1;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (in_string && c == '\\') ++at;
    if (c == '"') in_string = !in_string;
    if (!in_string && (c == ',' || c == '[' || c == '{')) ++count;
  }
  return count;
}

std::string_view after_key(std::string_view object, std::string_view key) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < object.size(); ++at) {
    const char c = object[at];
    if (!in_string && depth == 1 && object.substr(at).starts_with(key)) {
      const std::string_view rest = trim(object.substr(at + key.size(), limits::name_bytes));
      if (rest.starts_with(':')) return rest.substr(1);
    }
    if (in_string && c == '\\') ++at;
    if (c == '"') in_string = !in_string;
    if (in_string) continue;
    if (c == '{' || c == '[') ++depth;
    if (c == '}' || c == ']') --depth;
  }
  return {};
}

// Blanks take the place of what is left out, to keep the line numbers.
std::string bare_json(std::string_view text) {
  std::string bare;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const std::string_view start = trim(line);
    if (!start.starts_with("```") && !start.starts_with("//") && !start.starts_with('#')) bare += line;
    bare += '\n';
  }
  return looks_like_json(trim(bare)) ? bare : "";
}

JsonPieces cut_json(std::string_view text) {
  const bool damaged_json_lines =
      trim(text).starts_with('{') && value_end(trim(text)) != trim(text).size() && has_object_on_a_line(text);
  if (!damaged_json_lines) return cut_values(text);
  JsonPieces pieces;
  for (std::size_t number = 1; !text.empty(); ++number) {
    if (const std::string_view line = take_line(text); !trim(line).empty()) add_piece(pieces, line, number);
  }
  return pieces;
}

}  // namespace noso::formats
