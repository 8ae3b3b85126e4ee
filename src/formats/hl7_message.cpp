#include "formats/hl7_message.h"

#include <fmt/format.h>

#include <charconv>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "clinical/utf8.h"
#include "files/encoding.h"

namespace noso::formats::hl7 {
namespace {

constexpr std::size_t npos = std::string_view::npos;

// Blank lines, MLLP frames, and the byte order marks of files that were joined.
std::string_view without_framing(std::string_view text) {
  constexpr std::string_view mark = "\xef\xbb\xbf";
  for (;; text.remove_prefix(mark.size())) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n\x0b\x1c\x1a")));
    if (!text.starts_with(mark)) return text;
  }
}

bool is_header(std::string_view text) {
  const bool named = text.starts_with("MSH") || text.starts_with("FHS") || text.starts_with("BHS");
  return named && text.size() > 5 && utf8_length(text.substr(3)) == 1 &&
         std::ranges::none_of(text.substr(3, 3), [](char c) { return is_letter(c) || is_digit(c) || is_space(c); });
}

// A character of several bytes, such as the small tilde of a message that was copied from a PDF, delimits nothing.
Delimiters delimiters_of(std::string_view header) {
  std::string_view given = header.substr(4, header.find(header[3], 4) - 4);
  const auto next = [&] {
    const std::size_t length = utf8_length(given);
    const char delimiter = length == 1 ? given[0] : '\0';
    given.remove_prefix(length);
    return delimiter;
  };
  return {header[3], next(), next(), next(), next()};
}

bool starts_segment(std::string_view text, char field) {
  const auto is_name = [](char c) { return is_upper(c) || is_digit(c); };
  return is_header(text) ||
         (text.size() > 3 && text[3] == field && is_upper(text[0]) && is_name(text[1]) && is_name(text[2]));
}

// A line end that no segment follows is inside a field.
std::size_t segment_end(std::string_view text, char field) {
  std::size_t end = text.find_first_of("\r\n\x1c");
  while (end != npos) {
    const std::string_view next = without_framing(text.substr(end));
    if (next.empty() || starts_segment(next, field)) break;
    const bool bare_name = next.size() >= 3 && std::ranges::all_of(next.substr(0, 3), is_upper) && text[end] == '\r' &&
                           next.substr(3, 1).find_first_not_of("\r\n") == npos;
    if (bare_name || next.starts_with('#')) break;
    end = text.find_first_of("\r\n\x1c", text.size() - next.size());
  }
  return std::min(end, text.size());
}

// To read on would lose a result, or give it to another patient. "obx|", "> OBX|" and "0BX|1|NM|...|" are such lines.
void refuse_damaged_segments(std::string_view segment, char field, std::size_t number) {
  constexpr auto names = std::to_array<std::string_view>({"obx", "obr", "pid", "msh", "spm"});
  for (std::size_t at = segment.find_first_of("\r\n"); at != npos;) {
    const std::size_t start = at + 1;
    at = segment.find_first_of("\r\n", start);
    const std::string_view line = segment.substr(start, at - start);
    const std::size_t mark = line.find(field);
    if (mark == npos) continue;
    const std::string name = lower(trim(line.substr(0, mark)));
    const bool is_numbered =
        name.size() <= 4 && mark + 1 < line.size() && is_digit(line[mark + 1]) && std::ranges::count(line, field) >= 5;
    if (is_numbered || std::ranges::any_of(names, [&](std::string_view known) { return name.ends_with(known); }))
      throw InputError{fmt::format(
          "the line after segment {} looks like a segment, but does not start with its name in capitals", number)};
  }
}

std::optional<std::string> from_hex(std::string_view digits) {
  std::string bytes;
  for (; digits.size() >= 2; digits.remove_prefix(2)) {
    unsigned byte = 0;
    const std::string_view pair = digits.substr(0, 2);
    if (std::from_chars(pair.begin(), pair.end(), byte, 16).ptr != pair.end() || byte == 0) return std::nullopt;
    bytes += static_cast<char>(byte);
  }
  try {
    return digits.empty() ? std::optional{files::to_utf8(bytes)} : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::optional<std::string> meaning_of(std::string_view code, const Delimiters& delimiters) {
  const std::string meanings{delimiters.field, delimiters.component, delimiters.subcomponent, delimiters.repeat,
                             delimiters.escape};
  if (const std::size_t at = std::string_view{"FSTRE"}.find(code); code.size() == 1 && at != npos)
    return meanings.substr(at, 1);
  if (code == "H" || code == "N") return "";
  if (code.starts_with('.') && code.size() <= 6) return code == ".br" || code.starts_with(".sp") ? "\n" : "";
  return code.starts_with('X') ? from_hex(code.substr(1)) : std::nullopt;
}

}  // namespace

Segment::Segment(std::string_view text, const Delimiters& delimiters, std::size_t number)
    : delimiters_{delimiters}, number_{number} {
  if (text.size() > limits::segment_delimiters) {
    const auto count = std::ranges::count_if(
        text, [&](char c) { return c == delimiters.field || c == delimiters.component || c == delimiters.repeat; });
    limits::check_count(static_cast<std::size_t>(count), limits::segment_delimiters,
                        fmt::format("delimiters in segment {}", number));
  }
  // No later field is ever read, and a file's segments are all held at once.
  constexpr std::size_t fields_kept = 31;
  const std::vector<std::string_view> all = split(text, delimiters.field);
  fields_.assign(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), fields_kept)));
  // The separator itself is MSH-1.
  if (name() == "MSH") fields_.insert(fields_.begin() + 1, "");
}

std::size_t Segment::repeats(std::size_t field) const {
  return raw(field).empty() ? 0 : split(raw(field), delimiters_.repeat).size();
}

std::vector<std::string> Segment::components(std::size_t field, std::size_t repeat) const {
  std::vector<std::string> parts;
  for (const std::string_view part : split(split(raw(field), delimiters_.repeat).at(repeat), delimiters_.component))
    parts.push_back(unescaped(part));
  return parts;
}

std::string Segment::text(std::size_t field, std::size_t component) const {
  const std::vector<std::string> parts = components(field);
  return component <= parts.size() ? parts[component - 1] : "";
}

std::string Segment::whole(std::size_t field) const { return unescaped(raw(field)); }

std::string Segment::unescaped(std::string_view text) const {
  text = trim(text);
  if (text == "\"\"") return "";
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t close = text[at] == delimiters_.escape ? text.find(delimiters_.escape, at + 1) : npos;
    const auto meaning = close == npos ? std::nullopt : meaning_of(text.substr(at + 1, close - at - 1), delimiters_);
    plain += meaning ? *meaning : text.substr(at, 1);
    if (meaning) at = close;
  }
  return plain;
}

bool is_hl7(std::string_view start) { return is_header(without_framing(start)); }

Batch cut_messages(std::string_view text) {
  Batch batch;
  Delimiters delimiters;
  std::size_t counted = 0;
  std::size_t number = 0;
  bool is_open = false;
  for (text = without_framing(text); !text.empty();) {
    if (is_header(text)) delimiters = delimiters_of(text);
    const std::size_t end = segment_end(text, delimiters.field);
    limits::check_count(number + 1, limits::file_items, "segments", "split it by patient");
    const Segment segment{text.substr(0, end), delimiters, ++number};
    refuse_damaged_segments(text.substr(0, end), delimiters.field, number);
    if (text.substr(1, end - 1).find(std::string{"OBX"} + delimiters.field) != npos)
      batch.warnings.push_back(
          fmt::format("segment {}: it holds an OBX that does not start a line, and was not read", number));
    text = without_framing(text.substr(end));
    if (segment.name() == "MSH") batch.messages.emplace_back();
    if (segment.name() == "BHS") counted = batch.messages.size();
    if (segment.name() == "BHS" || segment.name() == "BTS") is_open = segment.name() == "BHS";
    const std::string found = std::to_string(batch.messages.size() - counted);
    if (segment.name() == "BTS" && to_number(segment.text(1)) && to_number(segment.text(1)) != to_number(found)) {
      batch.warnings.push_back(
          fmt::format("segment {}: the batch should have {} messages, but has {}", number, segment.text(1), found));
    }
    if (!batch.messages.empty()) batch.messages.back().push_back(segment);
  }
  if (is_open) batch.warnings.emplace_back("the batch has no closing BTS segment, so it may be cut short");
  return batch;
}

std::string iso_time(const std::string& time) {
  const std::size_t digits = std::min(time.find_first_not_of("0123456789"), time.size());
  if (digits < 6 || digits > 14 || digits % 2 == 1) return time;
  std::string iso = time.substr(0, 4);
  for (std::size_t at = 4; at < digits; at += 2) iso += std::string_view{"--T::"}[(at / 2) - 2] + time.substr(at, 2);
  if (digits == 10) iso += ":00";
  const std::size_t zone = time.find_first_of("+-");
  if (digits > 8 && zone != npos && time.size() == zone + 5) iso += time.substr(zone, 3) + ":" + time.substr(zone + 3);
  return iso;
}

}  // namespace noso::formats::hl7
