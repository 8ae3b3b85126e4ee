#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace noso::words {

enum class TokenKind : std::uint8_t { word, number, mark, line_break };

struct Token {
  TokenKind kind = TokenKind::word;
  std::string text;       // Lower-case ASCII where it has such a form, in US spelling
  std::size_t begin = 0;  // Bytes in the source
  std::size_t end = 0;
  bool capitalized = false;
  bool all_capitals = false;
};

// A word starts with a letter and may hold digits (B12). A number keeps its separators (1,234.5).
std::vector<Token> tokenize(std::string_view text);

// The letters and digits alone, so that "Vitamin B-12" and "vitamin_b12" are one name.
std::string name_key(std::string_view name);

}  // namespace noso::words
