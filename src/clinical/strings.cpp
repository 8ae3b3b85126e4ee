#include "clinical/strings.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <numeric>
#include <utility>

namespace noso {
namespace {

// Edits, with a swap of neighbours counted as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> before(b.size() + 1);
  std::vector<std::size_t> previous(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    std::swap(before, previous);
    std::swap(previous, row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], before[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::string lower(std::string_view text) {
  std::string lowered{text};
  for (char& c : lowered) {
    if (is_upper(c)) c = static_cast<char>(c - 'A' + 'a');
  }
  return lowered;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
    parts.push_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  std::string replaced;
  std::size_t copied = 0;
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, copied)) {
    replaced.append(text, copied, at - copied).append(to);
    copied = at + from.size();
  }
  if (copied > 0) text = std::move(replaced.append(text, copied));
  return text;
}

std::string join(std::span<const std::string> items, std::string_view separator) {
  std::string joined;
  for (const std::string& item : items) {
    if (&item != items.data()) joined += separator;
    joined += item;
  }
  return joined;
}

namespace {

// Such as 13.5. Its digits and its power of ten are exact as doubles, so their quotient is rounded rightly.
std::optional<double> short_decimal(std::string_view text) {
  constexpr std::size_t most_digits_exact = 15;
  if (text.empty() || text.size() > most_digits_exact || !is_digit(text.front())) return std::nullopt;
  std::int64_t digits = 0;
  std::int64_t scale = 0;
  for (const char c : text) {
    if (is_digit(c)) {
      digits = (10 * digits) + (c - '0');
      scale *= 10;
    } else if (c != '.' || std::exchange(scale, 1) != 0) {
      return std::nullopt;
    }
  }
  return static_cast<double>(digits) / static_cast<double>(std::max<std::int64_t>(scale, 1));
}

}  // namespace

std::optional<double> to_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  if (const auto number = short_decimal(text)) return number;
  double value = 0;
  const char* const last = std::to_address(text.end());
  const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
  if (error != std::errc{} || end != last || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::vector<std::string> near_matches(std::string_view text, std::span<const std::string> candidates,
                                      std::size_t most) {
  const std::string wanted = lower(text);
  const std::size_t tolerance = std::min<std::size_t>(4, (wanted.size() + 1) / 4);
  std::vector<std::pair<std::size_t, std::string>> close;
  for (const std::string& candidate : candidates) {
    if (candidate.size() > wanted.size() + tolerance || wanted.size() > candidate.size() + tolerance) continue;
    const std::size_t distance = edit_distance(wanted, lower(candidate));
    if (distance <= tolerance) close.emplace_back(distance, candidate);
  }
  sort_unique(close);
  keep_first(close, most);
  std::vector<std::string> names;
  names.reserve(close.size());
  for (auto& match : close) names.push_back(std::move(match.second));
  return names;
}

std::string did_you_mean(std::string_view text, std::span<const std::string> candidates) {
  const auto names = near_matches(text, candidates);
  return names.empty() ? "" : fmt::format("; did you mean '{}'?", join(names, "' or '"));
}

std::string title_of(std::string_view key) {
  std::string title;
  for (const std::string_view word : split(key, '_')) {
    if (!title.empty()) title += ' ';
    const bool abbreviated = word.find_first_of("aeiouy") == std::string_view::npos;
    for (const char c : word)
      title += is_lower(c) && (abbreviated || title.empty()) ? static_cast<char>(c - 'a' + 'A') : c;
  }
  return title;
}

std::string environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets any
  return value == nullptr ? "" : value;
}

std::vector<std::string> codes_in(std::span<const std::string> lists) {
  std::string all = join(lists, " ");
  std::ranges::replace_if(all, [](char c) { return c == ',' || c == ';' || is_space(c); }, ' ');
  std::vector<std::string> codes;
  for (const std::string_view code : split(all, ' ')) {
    if (!code.empty()) codes.emplace_back(code);
  }
  return codes;
}

std::string start_of(std::string_view text, std::size_t most) {
  if (text.size() <= most) return std::string{text};
  while (most > 0 && (static_cast<unsigned char>(text[most]) & 0xC0U) == 0x80U) --most;
  return std::string{text.substr(0, most)} + "...";
}

}  // namespace noso
