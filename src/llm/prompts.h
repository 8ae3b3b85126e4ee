#pragma once

#include <boost/describe/class.hpp>
#include <filesystem>
#include <string>
#include <vector>

namespace noso::llm {

struct Prompt {
  std::string name;  // Its path under the folder, such as "coder.md"
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Prompt, (), (name, text))

struct Prompts {
  std::vector<Prompt> all;

  // Every Markdown file under a folder. Throws InputError.
  static Prompts read(const std::filesystem::path& folder);
  // Throws InputError for a folder that overrides nothing, or has a file that no role reads.
  void override_from(const std::filesystem::path& folder);
  [[nodiscard]] const std::string& text(std::string_view name) const;
};
BOOST_DESCRIBE_STRUCT(Prompts, (), (all))

// Text from outside, between tags that it cannot close.
std::string as_data(std::string_view tag, std::string_view text);

}  // namespace noso::llm
