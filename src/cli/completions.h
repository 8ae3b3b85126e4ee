#pragma once

#include <span>
#include <string>

namespace CLI {
class App;
}

namespace noso::cli {

// The scripts ask the program itself, with this word and then those typed so far, so they cannot fall behind it.
inline constexpr std::string_view completion_request = "__complete";

// For bash, zsh or fish.
std::string_view completion_script(std::string_view shell);

// What the last word may become: on each line a word, a tab and its help. None where only a file's name can follow.
std::string completions(const CLI::App& program, std::span<const std::string> words);

}  // namespace noso::cli
