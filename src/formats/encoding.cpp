#include "formats/encoding.h"

#include <iconv.h>

#include <algorithm>
#include <memory>
#include <optional>

#include "clinical/error.h"

namespace noso::formats {
namespace {

using namespace std::string_view_literals;

std::optional<std::string> convert(std::string_view bytes, const char* encoding) {
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter{iconv_open("UTF-8", encoding),
                                                                                    iconv_close};
  std::string input{bytes};
  std::string output(3 * input.size(), '\0');
  char* from = input.data();
  char* to = output.data();
  std::size_t unread = input.size();
  std::size_t room = output.size();
  if (iconv(converter.get(), &from, &unread, &to, &room) == static_cast<std::size_t>(-1)) return std::nullopt;
  output.resize(output.size() - room);
  return output;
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

std::string to_utf8(std::string_view bytes) {
  std::optional<std::string> text;
  if (const char* const encoding = wide_encoding(bytes)) {
    text = convert(bytes, encoding);
    if (!text) throw InputError{std::string{"it starts as "} + encoding + ", but is cut short or damaged"};
  } else {
    if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
    const bool ascii = std::ranges::all_of(bytes, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
    text = ascii ? std::string{bytes} : convert(bytes, "UTF-8");
    if (!text) text = convert(bytes, "WINDOWS-1252");
  }
  if (!text || text->find('\0') != std::string::npos)
    throw InputError{"it is not text in UTF-8, UTF-16 or Windows-1252"};
  return text->starts_with("\xef\xbb\xbf") ? text->substr(3) : *text;
}

}  // namespace noso::formats
