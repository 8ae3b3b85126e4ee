#include "cli/completions.h"

#include <CLI/CLI.hpp>

#include "clinical/strings.h"

namespace noso::cli {
namespace {

constexpr std::string_view bash_script = R"sh(_noso() {
  local word
  COMPREPLY=()
  while IFS=$'\t' read -r word _; do
    COMPREPLY+=("$word")
  done < <("$1" __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _noso noso
)sh";

constexpr std::string_view zsh_script = R"sh(#compdef noso
_noso() {
  local -a found
  found=(${(f)"$(${~words[1]} __complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  found=("${(@)found/$'\t'/:}")
  if (( $#found )); then _describe noso found; else _files; fi
}
if [[ $funcstack[1] == _noso ]]; then _noso "$@"; else compdef _noso noso; fi
)sh";

constexpr std::string_view fish_script = R"sh(function __noso_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    $words[1] __complete $words[2..-1] "$current" 2>/dev/null | string match -e ''; or __fish_complete_path "$current"
end
complete -c noso -f -a '(__noso_complete)'
)sh";

using Candidates = std::vector<std::pair<std::string, std::string>>;

bool is_option_group(const CLI::App* part) { return part->get_name().empty(); }

std::vector<const CLI::Option*> options_of(const CLI::App& command) {
  std::vector<const CLI::Option*> options = command.get_options();
  for (const CLI::App* group : command.get_subcommands(is_option_group)) append_all(options, group->get_options());
  return options;
}

// CLI11 tells an option's choices only in the name of its type, as in TEXT:{us,si}.
void add_choices(const CLI::Option& option, Candidates& candidates) {
  const std::string type = option.get_type_name();
  const std::size_t start = type.find('{');
  if (start == std::string::npos) return;
  for (const std::string_view choice : split(std::string_view{type}.substr(start + 1, type.find('}') - start - 1), ','))
    candidates.emplace_back(choice, "");
}

Candidates candidates_in(const CLI::App& command, const std::string& previous, bool wants_flag) {
  Candidates candidates;
  for (const CLI::Option* option : options_of(command)) {
    if (previous.starts_with("--") && option->check_name(previous) && option->get_items_expected_max() > 0) {
      Candidates values;
      add_choices(*option, values);
      return values;
    }
    if (!wants_flag && option->get_positional()) add_choices(*option, candidates);
    for (const std::string& name : wants_flag ? option->get_lnames() : std::vector<std::string>{})
      candidates.emplace_back("--" + name, option->get_description());
  }
  for (const CLI::App* part : command.get_subcommands(std::not_fn(is_option_group)))
    candidates.emplace_back(part->get_name(), part->get_description());
  return candidates;
}

}  // namespace

std::string_view completion_script(std::string_view shell) {
  if (shell == "bash") return bash_script;
  return shell == "zsh" ? zsh_script : fish_script;
}

std::string completions(const CLI::App& program, std::span<const std::string> words) {
  if (words.empty()) return "";
  const CLI::App* command = &program;
  for (const std::string& word : words.first(words.size() - 1)) {
    const auto named = command->get_subcommands([&](const CLI::App* part) { return part->get_name() == word; });
    if (!word.empty() && !named.empty()) command = named.front();
  }
  const std::string previous = words.size() > 1 ? words[words.size() - 2] : "";
  std::string lines;
  for (const auto& [word, help] : candidates_in(*command, previous, words.back().starts_with('-'))) {
    if (word.starts_with(words.back())) lines.append(word).append("\t").append(help).append("\n");
  }
  return lines;
}

}  // namespace noso::cli
