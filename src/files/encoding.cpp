#include "files/encoding.h"

#include <iconv.h>

#include <memory>
#include <optional>

#include "clinical/error.h"
#include "clinical/utf8.h"

namespace noso::files {
namespace {

using namespace std::string_view_literals;

// Takes what it converts out of `input`, and so leaves a character that is cut short. None if it is invalid.
std::optional<std::string> convert_start(std::string& input, const char* encoding) {
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter{iconv_open("UTF-8", encoding),
                                                                                    iconv_close};
  std::string output(3 * input.size(), '\0');
  char* from = input.data();
  char* to = output.data();
  std::size_t unread = input.size();
  std::size_t room = output.size();
  const bool stopped = iconv(converter.get(), &from, &unread, &to, &room) == static_cast<std::size_t>(-1);
  if (stopped && errno != EINVAL) return std::nullopt;
  input.erase(0, input.size() - unread);
  output.resize(output.size() - room);
  return output;
}

std::optional<std::string> convert(std::string_view bytes, const char* encoding) {
  std::string input{bytes};
  auto output = convert_start(input, encoding);
  return input.empty() ? output : std::nullopt;
}

const char* wide_encoding(std::string_view start) {
  if (start.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
  if (start.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
  if (start.starts_with("\xff\xfe") || (start.size() >= 2 && start[0] != '\0' && start[1] == '\0')) return "UTF-16LE";
  if (start.starts_with("\xfe\xff") || (start.size() >= 2 && start[0] == '\0' && start[1] != '\0')) return "UTF-16BE";
  return nullptr;
}

}  // namespace

bool has_wide_characters(std::string_view start) { return wide_encoding(start) != nullptr; }

Chunks narrowed(Chunks wide, std::string_view start) {
  return [wide = std::move(wide), encoding = wide_encoding(start), pending = std::string{}]() mutable {
    while (true) {
      const std::string chunk = wide();
      pending += chunk;
      const auto text = convert_start(pending, encoding);
      if (!text || (chunk.empty() && !pending.empty()))
        throw InputError{std::string{"it starts as "} + encoding + ", but is cut short or damaged"};
      if (chunk.empty() || !text->empty()) return *text;
    }
  };
}

std::string to_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  std::optional<std::string> text = is_utf8(bytes) ? std::string{bytes} : convert(bytes, "WINDOWS-1252");
  if (!text || text->find('\0') != std::string::npos)
    throw InputError{"it is not text in UTF-8, UTF-16 or Windows-1252"};
  return std::move(*text);
}

std::string with_narrow_figures(std::string text) {
  std::size_t end = text.find("\xef\xbc");
  if (end == std::string::npos) return text;
  for (std::size_t at = end; at < text.size();) {
    const bool is_wide = at + 2 < text.size() && text[at] == '\xef' && text[at + 1] == '\xbc';
    const char narrow = is_wide ? static_cast<char>(static_cast<unsigned char>(text[at + 2]) - 0x60) : ' ';
    const bool is_figure = "0123456789.()<>%/"sv.find(narrow) != std::string_view::npos;
    text[end++] = is_figure ? narrow : text[at];
    at += is_figure ? 3 : 1;
  }
  text.resize(end);
  return text;
}

}  // namespace noso::files
