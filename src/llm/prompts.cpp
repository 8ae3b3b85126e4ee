#include "llm/prompts.h"

#include <fmt/format.h>

#include "clinical/error.h"
#include "clinical/strings.h"
#include "files/whole_file.h"

namespace noso::llm {

namespace fs = std::filesystem;

Prompts Prompts::read(const fs::path& folder) {
  Prompts prompts;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder, error}) {
    const fs::path& path = entry.path();
    if (path.extension() != ".md" || path.filename() == "README.md" || path.filename().string().starts_with('.'))
      continue;
    const std::string text{trim(replace_all(files::read_text(path), "\r\n", "\n"))};
    if (text.empty()) throw InputError{path.string() + ": it is empty"};
    prompts.all.push_back({path.lexically_relative(folder).generic_string(), text});
  }
  if (error) throw InputError{fmt::format("{}: {}", folder.string(), error.message())};
  std::ranges::sort(prompts.all, {}, &Prompt::name);
  return prompts;
}

void Prompts::override_from(const fs::path& folder) {
  std::vector<std::string> names;
  for (const Prompt& own : all) names.push_back(own.name);
  const Prompts given = read(folder);
  if (given.all.empty()) throw InputError{fmt::format("{}: it holds none of {}", folder.string(), join(names))};
  for (const Prompt& prompt : given.all) {
    const auto own = std::ranges::find(all, prompt.name, &Prompt::name);
    if (own == all.end())
      throw InputError{
          fmt::format("{}: no role reads it; the prompts are {}", (folder / prompt.name).string(), join(names))};
    *own = prompt;
  }
}

const std::string& Prompts::text(std::string_view name) const {
  const auto found = std::ranges::find(all, name, &Prompt::name);
  if (found == all.end()) throw std::logic_error{fmt::format("there is no prompt {}", name)};
  return found->text;
}

std::string as_data(std::string_view tag, std::string_view text) {
  return fmt::format("<{0}>\n{1}\n</{0}>\n\n", tag, replace_all(std::string{trim(text)}, "</", "< /"));
}

}  // namespace noso::llm
