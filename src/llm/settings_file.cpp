#include <fmt/format.h>
#include <toml++/toml.h>

#include "clinical/enum_names.h"
#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "files/whole_file.h"
#include "llm/settings.h"

namespace noso {
namespace {

namespace fs = std::filesystem;

constexpr int settings_format = 1;

// Reads one table, and refuses the keys that were not asked for.
class Fields {
 public:
  Fields(const toml::node& node, const fs::path& file) : table_{node.as_table()}, file_{file} {
    if (table_ == nullptr) refuse(node, "expected a table");
  }

  void check_format() {
    const toml::node* node = take("format");
    if (node == nullptr) return;
    if (!node->is_integer()) refuse(*node, "'format' must be a whole number");
    if (node->as_integer()->get() != settings_format)
      refuse(*node, fmt::format("it is from a newer noso; this one reads format {}", settings_format));
  }

  void text(const char* key, std::string& into) {
    if (const toml::node* node = take(key)) {
      if (!node->is_string()) refuse(*node, fmt::format("'{}' must be text in quotes", key));
      into = node->value_or(into);
    }
  }

  template <class Number>
  std::optional<Number> number(const char* key, double least, double most) {
    const toml::node* node = take(key);
    if (node == nullptr) return std::nullopt;
    const double value = node->value_or(least - 1);
    const bool is_in_range = value >= least && value <= most;
    if (!is_in_range || (std::is_integral_v<Number> && !node->is_integer()))
      refuse(*node, fmt::format("'{}' must be a {}number from {} to {}", key,
                                std::is_integral_v<Number> ? "whole " : "", least, most));
    return static_cast<Number>(value);
  }

  template <class Enum>
  [[nodiscard]] Enum named(const toml::node& node, std::string_view name) const {
    const auto value = enum_named<Enum>(name);
    if (!value) refuse(node, fmt::format("'{}' is none of {}", name, join(enum_names<Enum>())));
    return *value;
  }

  // Calls visit(name, fields) for each table within the one at `key`.
  template <class Enum, class Visit>
  void each(const char* key, const Visit& visit) {
    const toml::node* node = take(key);
    if (node == nullptr) return;
    for (const auto& [name, item] : *Fields{*node, file_}.table_) {
      Fields fields{item, file_};
      visit(named<Enum>(item, name.str()), fields);
      fields.finish();
    }
  }

  const toml::node* take(const char* key) {
    known_.emplace_back(key);
    return table_->get(key);
  }

  void finish() const {
    for (const auto& [key, node] : *table_) {
      if (key.str().ends_with("key"))
        refuse(node, "keys come from the environment; 'key_variable' names another variable");
      if (!contains(known_, key.str()))
        refuse(node, fmt::format("'{}' is unknown; the settings here are {}", key.str(), join(known_)));
    }
  }

 private:
  [[noreturn]] void refuse(const toml::node& node, std::string_view message) const {
    throw InputError{fmt::format("{}:{}: {}", file_.string(), node.source().begin.line, message)};
  }

  const toml::table* table_;
  const fs::path& file_;
  std::vector<std::string> known_;
};

ModelChoice choice_in(Fields& fields, Provider otherwise) {
  ModelChoice choice{otherwise};
  if (const toml::node* provider = fields.take("provider"))
    choice.provider = fields.named<Provider>(*provider, provider->value_or(std::string{}));
  fields.text("model", choice.model);
  fields.text("base_url", choice.base_url);
  choice.temperature = fields.number<double>("temperature", 0, 2);
  choice.max_tokens = fields.number<std::size_t>("max_tokens", 1, 1e6);
  return choice;
}

ModelSettings settings_in(const toml::table& table, const fs::path& file) {
  ModelSettings settings;
  Fields top{table, file};
  top.check_format();
  settings.main = choice_in(top, Provider::none);
  settings.timeout = top.number<double>("timeout", 0.01, 86400).value_or(settings.timeout);
  settings.retries = top.number<std::size_t>("retries", 0, 100).value_or(settings.retries);
  settings.concurrency = top.number<std::size_t>("concurrency", 1, 256).value_or(settings.concurrency);
  settings.max_calls = top.number<std::size_t>("max_calls", 0, 1e9);
  std::string prompts;
  top.text("prompts", prompts);
  if (!prompts.empty()) settings.prompts = file.parent_path() / prompts;
  top.each<AgentRole>("roles", [&](AgentRole role, Fields& fields) {
    settings.roles[role] = choice_in(fields, settings.main.provider);
  });
  top.each<Provider>("providers", [&](Provider provider, Fields& fields) {
    ProviderSettings& own = settings.providers[provider];
    fields.text("model", own.model);
    fields.text("base_url", own.base_url);
    fields.text("key_variable", own.key_variable);
  });
  if (const toml::node* literature = top.take("literature")) {
    Fields fields{*literature, file};
    fields.text("url", settings.literature.url);
    fields.text("email", settings.literature.email);
    fields.finish();
  }
  top.finish();
  return settings;
}

fs::path own_file() {
  const std::string folder = environment("XDG_CONFIG_HOME");
  return (folder.empty() ? fs::path{environment("HOME")} / ".config" : fs::path{folder}) / "noso/config.toml";
}

}  // namespace

ModelSettings load_model_settings(const fs::path& path) {
  const fs::path file = path.empty() ? own_file() : path;
  std::error_code ignored;
  if (path.empty() && !fs::exists(file, ignored)) return {};
  try {
    return settings_in(toml::parse(files::read_text(file, limits::settings_bytes)), file);
  } catch (const toml::parse_error& error) {
    throw InputError{fmt::format("{}:{}:{}: not valid TOML ({})", file.string(), error.source().begin.line,
                                 error.source().begin.column, error.description())};
  }
}

}  // namespace noso
