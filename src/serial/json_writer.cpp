#include "serial/json_writer.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <cmath>
#include <cstring>
#include <utility>

#include "clinical/decimal.h"
#include "clinical/strings.h"

namespace noso::serial {
namespace {

constexpr int significant_digits = 7;

bool needs_escape(char c) { return c == '"' || c == '\\' || static_cast<unsigned char>(c) < 0x20; }

// The same of eight bytes at once: only one that is less than what is taken from it gains a high bit.
bool any_needs_escape(const char* text) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, text, sizeof bytes);
  const std::uint64_t borrows =
      (bytes - (ones * 0x20)) | ((bytes ^ (ones * '"')) - ones) | ((bytes ^ (ones * '\\')) - ones);
  return (borrows & ~bytes & (ones * 0x80)) != 0;
}

std::size_t plain_length(std::string_view text) {
  constexpr std::size_t step = sizeof(std::uint64_t);
  std::size_t at = 0;
  while (at + step <= text.size() && !any_needs_escape(&text[at])) at += step;
  if (at + step > text.size() && at > 0 && !any_needs_escape(&text[text.size() - step])) return text.size();
  while (at < text.size() && !needs_escape(text[at])) ++at;
  return at;
}

[[gnu::noinline]] void lengthen(std::string& text, std::size_t needed) {
  // Growing fourfold while it is small spares copies.
  if (needed > text.capacity() && needed < 65'536) text.reserve(4 * needed);
  text.resize(std::min(std::max(needed, text.capacity()), needed + 4096));
}

}  // namespace

std::string JsonWriter::take() {
  text_.resize(std::exchange(written_, 0));
  return std::move(text_);
}

char* JsonWriter::extend(std::size_t count) {
  written_ += count;
  if (written_ > text_.size()) lengthen(text_, written_);
  return &text_[written_ - count];
}

void JsonWriter::put(std::string_view text) { std::ranges::copy(text, extend(text.size())); }

void JsonWriter::put_line_break() {
  *extend(1) = '\n';
  std::fill_n(extend(2 * depth_), 2 * depth_, ' ');
}

[[gnu::noinline]] void JsonWriter::put_escaped(char c) {
  if (c == '"' || c == '\\') {
    put(std::string{'\\', c});
  } else {
    put(c == '\n' ? "\\n" : fmt::format("\\u{:04x}", static_cast<int>(c)));
  }
}

[[gnu::flatten]] void JsonWriter::write_null() { put("null"); }

[[gnu::flatten]] void JsonWriter::write_flag(bool value) { value ? put("true") : put("false"); }

void JsonWriter::write_number(double value) {
  if (const auto decimal = Decimal::of(value, significant_digits)) {
    put(decimal->text());
  } else if (std::isfinite(value)) {
    put(fmt::format(FMT_COMPILE("{}"),
                    value == std::round(value) ? value : round_to_digits(value, significant_digits)));
  } else {
    write_null();
  }
}

[[gnu::flatten]] void JsonWriter::write_string(std::string_view value) {
  *extend(1) = '"';
  for (std::size_t plain = plain_length(value); plain < value.size(); plain = plain_length(value)) {
    put(value.substr(0, plain));
    put_escaped(value[plain]);
    value.remove_prefix(plain + 1);
  }
  *std::ranges::copy(value, extend(value.size() + 1)).out = '"';
}

void JsonWriter::open(char bracket) {
  *extend(1) = bracket;
  ++depth_;
  just_opened_ = true;
}

void JsonWriter::close(char bracket) {
  --depth_;
  if (indented_ && !just_opened_) put_line_break();
  *extend(1) = bracket;
  just_opened_ = false;
}

void JsonWriter::start_item() {
  if (!just_opened_) *extend(1) = ',';
  if (indented_) put_line_break();
  just_opened_ = false;
}

void JsonWriter::start_member(std::string_view name) {
  start_item();
  write_string(name);
  put(indented_ ? ": " : ":");
}

[[gnu::flatten]] void JsonWriter::start_field(const Key& key) {
  start_item();
  std::memcpy(extend(key.text.size()), key.text.data(), key.text.size());
  written_ -= key.text.size() - key.size;
  if (indented_) *extend(1) = ' ';
}

}  // namespace noso::serial
