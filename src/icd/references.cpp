#include "icd/references.h"

#include <functional>

#include "clinical/strings.h"

namespace noso::icd {
namespace {

constexpr std::size_t npos = std::string_view::npos;

bool is_code_character(char c) { return is_upper(c) || is_digit(c); }

struct Written {
  std::string_view code;
  std::size_t begin = 0;
  std::size_t end = 0;
  bool in_brackets = false;
};

std::vector<Written> written_codes(std::string_view text) {
  std::vector<Written> all;
  int depth = 0;
  for (std::size_t at = 0; at < text.size();) {
    if (text[at] == '(') ++depth;
    if (text[at] == ')') depth = std::max(0, depth - 1);
    std::size_t end = at;
    while (end < text.size() && (is_letter(text[end]) || is_digit(text[end]))) ++end;
    const std::string_view run = text.substr(at, end - at);
    const bool is_category = run.size() == 3 && is_upper(run[0]) && std::ranges::all_of(run, is_code_character) &&
                             (is_digit(run[1]) || (run[0] == 'Q' && is_digit(run[2])));
    if (is_category && (at < 8 || lower(text.substr(at - 8, 8)) != "vitamin ")) {
      if (end + 1 < text.size() && text[end] == '.' && is_code_character(text[end + 1])) ++end;
      while (end < text.size() && is_code_character(text[end])) ++end;
      all.push_back({text.substr(at, end - at), at, end, depth > 0});
    }
    at = std::max(end, at + 1);
  }
  if (std::ranges::any_of(all, &Written::in_brackets))
    std::erase_if(all, [](const Written& one) { return !one.in_brackets; });
  return all;
}

// The values in "1-4 or 6" and ".51-.52, .61-", each as its lowest and highest.
std::vector<std::pair<std::string, std::string>> values_in(std::string_view text) {
  std::vector<std::pair<std::string, std::string>> values;
  std::size_t last_end = 0;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t end = at;
    while (end < text.size() && (is_letter(text[end]) || is_digit(text[end]))) ++end;
    const std::string value{text.substr(at, end - at)};
    if (!value.empty() && std::ranges::all_of(value, is_code_character)) {
      const std::string_view between = text.substr(last_end, at - last_end);
      const bool continues = !values.empty() && between.find('-') != npos && between.find_first_not_of(" .-") == npos;
      continues ? void(values.back().second = value) : void(values.emplace_back(value, value));
      last_end = end;
    }
    at = std::max(end, at + 1);
  }
  return values;
}

// What follows "with".
class Qualifier {
 public:
  explicit Qualifier(std::string_view text) : values_{values_in(text)} {
    const auto says = [&](std::string_view word) { return text.find(word) != npos; };
    if (says("character")) {
      if (says("fourth") || says("4th")) position_ = 4;
      if (says("six") || says("6th")) position_ = 6;
      if (says("fifth") || says("5th")) position_ = position_ == 6 ? last : 5;
      if (says("seventh") || says("7th")) position_ = 7;
      if (says("final")) position_ = last;
    } else if (!says(".")) {
      values_.clear();
    }
  }

  // `depth` is the number of characters that the range's first code had.
  void narrow(Range range, std::size_t depth, const CodeSet& codes, std::vector<Range>& into) const {
    for (std::size_t i = 0; position_ == 7 && i < std::min(values_.size(), range.sevenths.size()); ++i)
      range.sevenths.at(i) = values_[i].first[0];
    if (values_.empty() || position_ == 7) {
      into.push_back(range);
      return;
    }
    for (Id entry = range.begin; entry < range.end;) {
      std::string code{codes.name(entry)};
      std::erase(code, '.');
      if (codes.entries[entry].level < Level::category || (position_ == last && !codes.is_leaf(entry)) ||
          !holds(code, depth)) {
        ++entry;
        continue;
      }
      into.push_back({entry, codes.entries[entry].end});
      entry = codes.entries[entry].end;
    }
  }

 private:
  static constexpr std::size_t last = 99;

  [[nodiscard]] bool holds(const std::string& code, std::size_t depth) const {
    return std::ranges::any_of(values_, [&](const auto& value) {
      const std::size_t size = value.first.size();
      std::size_t start = position_ == 0 ? depth : position_ - 1;
      if (position_ == last) start = std::max(std::min<std::size_t>(code.size(), 6), size + 3) - size;
      const std::string part = start < code.size() ? code.substr(start, size) : "";
      return part.size() == size && part >= value.first && part <= value.second;
    });
  }

  std::vector<std::pair<std::string, std::string>> values_;
  std::size_t position_ = 0;  // Counted from 1; 0 for straight after the codes named
};

}  // namespace

References find_references(std::string_view text, const CodeSet& codes) {
  References found;
  std::vector<std::pair<Range, std::size_t>> pending;
  const std::vector<Written> written = written_codes(text);
  const auto following = [&](std::size_t i) {
    return text.substr(written[i].end, i + 1 < written.size() ? written[i + 1].begin - written[i].end : npos);
  };
  for (std::size_t i = 0; i < written.size(); ++i) {
    const std::string_view first = written[i].code;
    const bool is_range =
        i + 1 < written.size() && following(i).find('-') != npos && following(i).find_first_not_of(" .-") == npos;
    const Code only = is_range ? Code{} : codes.parse(first).value_or(Code{});
    const Id low = is_range ? codes.nearest(first) : only.entry;
    const Id high = is_range ? codes.nearest(written[++i].code) : only.entry;
    if (low == no_id || high == no_id || codes.entries[high].end <= low) {
      found.unknown.emplace_back(low == no_id ? first : written[i].code);
    } else {
      pending.emplace_back(Range{low, codes.entries[high].end, {only.seventh}},
                           is_range ? first.size() - (first.size() > 3 ? 1 : 0) : 3);
    }
    const std::string_view rest = following(i).substr(0, following(i).find_first_of(");"));
    const std::size_t with = rest.find("with");
    const bool qualifies = with != npos && rest.find_first_not_of(" .,-") == with;
    if (!qualifies && rest.size() == following(i).size() && i + 1 < written.size()) continue;
    const Qualifier qualifier{qualifies ? rest.substr(with) : ""};
    for (const auto& [range, depth] : pending) qualifier.narrow(range, depth, codes, found.ranges);
    pending.clear();
  }
  return found;
}

}  // namespace noso::icd
