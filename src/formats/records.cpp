#include "formats/records.h"

#include <fmt/format.h>

#include <sstream>

#include "clinical/error.h"
#include "clinical/strings.h"
#include "formats/encoding.h"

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

bool is_whole_object(std::string_view line) {
  line = trim(line);
  return line.starts_with('{') && value_end(line) == line.size();
}

// A note may start with a bracket too: "[ED note] ...".
bool looks_like_json(std::string_view text) {
  if (text.starts_with('{')) return true;
  const std::string_view inside = text.starts_with('[') ? trim(text.substr(1)) : "x";
  return inside.empty() || inside.starts_with('{') || inside.starts_with('"') || inside.starts_with(']');
}

// JSON pasted from a chat or a script comes inside a code fence, or under a comment. Blanks keep the line numbers.
std::string without_wrapping(const std::string& text) {
  std::string bare;
  for (const std::string_view line : split(text, '\n')) {
    const std::string_view start = trim(line);
    if (!start.starts_with("```") && !start.starts_with("//") && !start.starts_with('#')) bare += line;
    bare += '\n';
  }
  return !trim(bare).empty() && looks_like_json(trim(bare)) ? bare : text;
}

void refuse_other_formats(std::string_view text) {
  if (text.empty()) throw InputError{"it is empty"};
  if (text.starts_with("%PDF") || text.starts_with("{\\rtf"))
    throw InputError{"it is a formatted document; save it as plain text"};
  if (text.starts_with("MSH|") || text.starts_with("<?xml"))
    throw InputError{"HL7 v2 and XML are not read; give a note or JSON"};
}

}  // namespace

RecordReader::RecordReader(std::istream& input, std::string file) : input_{&input}, file_{std::move(file)} {
  try {
    start();
  } catch (const InputError& error) {
    throw InputError{fmt::format("{}: {}", file_, error.what())};
  }
}

void RecordReader::start() {
  std::string bytes;
  std::string line;
  while (trim(line).empty() && std::getline(*input_, line)) {
    bytes += input_->eof() ? line : line + '\n';
    ++line_;
  }
  if (!has_wide_characters(bytes) && is_whole_object(to_utf8(line))) {
    by_line_ = true;
    add(to_utf8(line), line_);
    return;
  }
  std::ostringstream rest;
  rest << input_->rdbuf();
  cut_whole(without_wrapping(to_utf8(bytes + rest.str())));
}

void RecordReader::cut_whole(const std::string& text) {
  refuse_other_formats(trim(text));
  if (!looks_like_json(trim(text))) {
    add(text, 1);
    ready_.back().is_json = false;
    return;
  }
  const auto lines = split(text, '\n');
  const bool damaged_json_lines = trim(text).starts_with('{') && std::ranges::any_of(lines, [](std::string_view line) {
                                    return line.starts_with('{') && is_whole_object(line);
                                  });
  if (!damaged_json_lines) {
    cut_json(text);
    return;
  }
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!trim(lines[i]).empty()) add(lines[i], i + 1);
  }
  is_batch_ = count_ > 1;
}

void RecordReader::cut_json(std::string_view text) {
  std::size_t line = 1;
  const auto skip = [&](std::size_t count) {
    line += static_cast<std::size_t>(std::ranges::count(text.substr(0, count), '\n'));
    text.remove_prefix(std::min(count, text.size()));
  };
  skip(text.find_first_not_of(" \t\r\n"));
  const bool is_array = text.starts_with('[');
  if (is_array) skip(1);
  bool closed = !is_array;
  for (skip(text.find_first_not_of(" \t\r\n,")); !text.empty(); skip(text.find_first_not_of(" \t\r\n,"))) {
    if (!closed && text.starts_with(']')) {
      closed = true;
      skip(1);
      continue;
    }
    const std::size_t end = text.starts_with('{') ? value_end(text) : text.find_first_of(is_array ? ",]" : "{", 1);
    add(text.substr(0, end), line);
    skip(end);
  }
  if (ready_.empty()) throw InputError{"it holds no case"};
  if (!closed && is_whole_object(ready_.back().text)) {
    add("", line);
    ready_.back().error = "the list is cut short";
  }
  is_batch_ = is_array || count_ > 1;
}

void RecordReader::add(std::string_view text, std::size_t line) {
  ready_.push_back({std::string{text}, true, file_, line, ++count_, ""});
}

std::optional<Record> RecordReader::next() {
  std::string line;
  while (by_line_ && ready_.empty() && std::getline(*input_, line)) {
    ++line_;
    if (trim(line).empty() || line == "\x1a") continue;
    add("", line_);
    try {
      ready_.back().text = to_utf8(line);
    } catch (const InputError& error) {
      ready_.back().error = error.what();
    }
  }
  if (ready_.empty()) return std::nullopt;
  Record record = std::move(ready_.front());
  ready_.pop_front();
  return record;
}

}  // namespace noso::formats
