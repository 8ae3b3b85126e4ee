#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace noso {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

template <class Range, class Value>
bool contains(const Range& range, const Value& value) {
  return std::find(range.begin(), range.end(), value) != range.end();
}

template <class T>
void add_once(std::vector<T>& items, const T& item) {
  if (!contains(items, item)) items.push_back(item);
}

template <class T>
void append_all(std::vector<T>& items, const std::vector<T>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

template <class T>
void sort_unique(std::vector<T>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

template <class T>
void keep_first(std::vector<T>& items, std::size_t count) {
  if (items.size() > count) items.erase(items.begin() + static_cast<std::ptrdiff_t>(count), items.end());
}

std::string lower(std::string_view text);
// "High TSH" from high_tsh: a word with no vowel is taken for an abbreviation.
std::string title_of(std::string_view key);
std::string_view trim(std::string_view text);
// At most that many bytes and "...", cut between characters.
std::string start_of(std::string_view text, std::size_t most);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
std::string join(std::span<const std::string> items, std::string_view separator = ", ");

// The whole text as a finite number with a decimal point, whatever the locale.
std::optional<double> to_number(std::string_view text);
double round_to_digits(double value, int significant_digits);
// As people write it: 5.9, 1200, 0.004.
std::string format_number(double value, int significant_digits = 4);

// The candidates that `text` may be a misspelling of, closest first.
std::vector<std::string> near_matches(std::string_view text, std::span<const std::string> candidates,
                                      std::size_t most = 3);
// "; did you mean 'x'?", or nothing.
std::string did_you_mean(std::string_view text, std::span<const std::string> candidates);

// A variable of the environment; empty if it is not set.
std::string environment(const char* name);
// The items of lists such as "E11.22, N18.30", cut at commas, semicolons and spaces.
std::vector<std::string> codes_in(std::span<const std::string> lists);

}  // namespace noso
