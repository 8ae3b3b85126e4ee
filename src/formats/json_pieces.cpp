#include "formats/json_pieces.h"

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
    pieces.texts.emplace_back(text.substr(0, end), line);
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

// Blanks take the place of what is left out, to keep the line numbers.
std::string bare_json(const std::string& text) {
  std::string bare;
  for (const std::string_view line : split(text, '\n')) {
    const std::string_view start = trim(line);
    if (!start.starts_with("```") && !start.starts_with("//") && !start.starts_with('#')) bare += line;
    bare += '\n';
  }
  return looks_like_json(trim(bare)) ? bare : "";
}

JsonPieces cut_json(std::string_view text) {
  const auto lines = split(text, '\n');
  const bool damaged_json_lines =
      trim(text).starts_with('{') && value_end(trim(text)) != trim(text).size() &&
      std::ranges::any_of(lines, [](std::string_view line) { return line.starts_with('{') && is_whole_object(line); });
  if (!damaged_json_lines) return cut_values(text);
  JsonPieces pieces;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!trim(lines[i]).empty()) pieces.texts.emplace_back(lines[i], i + 1);
  }
  return pieces;
}

}  // namespace noso::formats
