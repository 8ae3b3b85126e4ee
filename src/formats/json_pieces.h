#pragma once

#include <string>
#include <vector>

namespace noso::formats {

struct JsonPieces {
  std::vector<std::pair<std::string_view, std::size_t>> texts;  // Each with the line on which it starts
  bool is_list = false;
  bool is_cut_short = false;  // After its last whole piece
};

bool is_whole_object(std::string_view line);
// Without parsing them; an empty list or object counts as two.
std::size_t count_values(std::string_view text);
// Without parsing the object: the first bytes after the colon of its own key, given in quotes. Empty if it has none.
std::string_view after_key(std::string_view object, std::string_view key);
// The text, without any code fence or comment lines around it, if it is JSON; else empty.
std::string bare_json(std::string_view text);
// The items of an array, or the objects that follow one another. Nothing is parsed, so one bad item spoils no other.
JsonPieces cut_json(std::string_view text);

}  // namespace noso::formats
