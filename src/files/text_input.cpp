#include "files/text_input.h"

#include <fmt/format.h>

#include <utility>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "files/encoding.h"
#include "files/workbook.h"

namespace noso::files {

TextInput::TextInput(std::istream& input, const std::string& sheet) {
  // Takes only what has arrived, so that a pipe's cases are answered one by one.
  chunks_ = [&input, count = bytes_read_] {
    const bool has_ended = input.peek() == std::istream::traits_type::eof();
    if (input.bad())
      throw InputError{"it cannot be read: " + std::error_code{errno, std::generic_category()}.message()};
    if (has_ended) return std::string{};
    const auto waiting = static_cast<std::size_t>(std::max<std::streamsize>(1, input.rdbuf()->in_avail()));
    std::string chunk(std::min(waiting, chunk_size), '\0');
    chunk.resize(
        static_cast<std::size_t>(input.read(chunk.data(), static_cast<std::streamsize>(chunk.size())).gcount()));
    *count += chunk.size();
    return chunk;
  };
  if (is_gzip(peek(2))) chunks_ = gunzip(take_chunks());
  if (peek(2).starts_with("\xd0\xcf"))
    throw InputError{"it is an old or password-protected Office file; save it as plain xlsx, CSV or text"};
  if (buffered().starts_with("PK") && is_zip(peek(4))) {
    Sheet opened = open_sheet(ZipArchive{rest()}, sheet);
    if (sheet.empty() && !opened.others.empty()) {
      warnings_.push_back(fmt::format("only the sheet '{}' was read, not: {}; --sheet chooses another", opened.name,
                                      join(opened.others)));
    }
    chunks_ = std::move(opened.csv);
    is_workbook_ = true;
    ended_ = false;
  } else if (has_wide_characters(buffered())) {
    const std::string start{peek(4)};
    chunks_ = narrowed(take_chunks(), start);
  }
  while (peek(1).starts_with('\xef') && peek(3).starts_with("\xef\xbb\xbf")) skip(3);
}

Chunks TextInput::take_chunks() {
  ended_ = false;
  return after(std::exchange(buffer_, ""), std::move(chunks_));
}

bool TextInput::read_more() {
  if (ended_) return false;
  const std::string chunk = chunks_();
  buffer_.erase(0, std::exchange(at_, 0));
  limits::check_size(buffer_.size() + chunk.size(), limits::file_bytes, "what must be held at once",
                     "split it, or give its cases as JSON Lines or CSV, which may be of any length");
  buffer_ += chunk;
  ended_ = chunk.empty();
  return !ended_;
}

std::string_view TextInput::peek(std::size_t size) {
  for (bool more = true; more && buffered().size() < size;) more = read_more();
  return buffered();
}

std::string_view TextInput::peek_line() {
  for (std::size_t searched = 0;;) {
    if (const std::size_t end = buffered().find('\n', searched); end != std::string_view::npos)
      return buffered().substr(0, end + 1);
    searched = buffered().size();
    if (!read_more()) return buffered();
  }
}

std::string TextInput::rest() {
  peek(std::string::npos);
  buffer_.erase(0, std::exchange(at_, 0));
  return std::exchange(buffer_, "");
}

}  // namespace noso::files
