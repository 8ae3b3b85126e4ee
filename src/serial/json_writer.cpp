#include "serial/json_writer.h"

#include <fmt/format.h>

#include <cmath>

#include "clinical/strings.h"

namespace noso::serial {

void JsonWriter::write_number(double value) {
  if (std::isfinite(value)) {
    fmt::format_to(std::back_inserter(text_), "{}",
                   0.0 + (value == std::round(value) ? value : round_to_digits(value, 7)));
  } else {
    text_ += "null";
  }
}

void JsonWriter::write_string(std::string_view value) {
  text_ += '"';
  for (const char c : value) {
    if (c == '"' || c == '\\') text_ += '\\';
    if (c == '\n') {
      text_ += "\\n";
    } else if (static_cast<unsigned char>(c) < 0x20) {
      text_ += fmt::format("\\u{:04x}", static_cast<int>(c));
    } else {
      text_ += c;
    }
  }
  text_ += '"';
}

void JsonWriter::open(char bracket) {
  text_ += bracket;
  ++depth_;
  just_opened_ = true;
}

void JsonWriter::close(char bracket) {
  --depth_;
  if (indented_ && !just_opened_) text_.append("\n").append(2 * depth_, ' ');
  text_ += bracket;
  just_opened_ = false;
}

void JsonWriter::start_item() {
  if (!just_opened_) text_ += ',';
  if (indented_) text_.append("\n").append(2 * depth_, ' ');
  just_opened_ = false;
}

void JsonWriter::start_member(std::string_view name) {
  start_item();
  write_string(name);
  text_ += indented_ ? ": " : ":";
}

}  // namespace noso::serial
