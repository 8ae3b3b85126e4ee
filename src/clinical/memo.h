#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace noso {

// The recent answers of a pure function of a short text. Use one for each thread.
template <class Answer>
class Memo {
 public:
  explicit Memo(std::size_t most_kept) : most_kept_{most_kept} {}

  template <class Function>
  Answer of(std::string_view text, const Function& function) {
    if (text.size() > longest_kept) return function(text);
    if (const auto found = answers_.find(text); found != answers_.end()) return found->second;
    if (answers_.size() >= most_kept_) answers_.clear();
    return answers_.emplace(text, function(text)).first->second;
  }

 private:
  static constexpr std::size_t longest_kept = 64;

  struct Hash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  std::size_t most_kept_;
  std::unordered_map<std::string, Answer, Hash, std::equal_to<>> answers_;
};

}  // namespace noso
