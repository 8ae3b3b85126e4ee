#include "job.h"

#include <sstream>

#include "cli/console.h"
#include "cli/model_use.h"
#include "formats/case_parser.h"
#include "formats/cdm.h"

namespace noso::local {

ModelSettings Job::model_settings(const Keyed<ModelChoice>& earlier) const {
  const ModelOptions& given = model_options;
  const cli::ModelFlags flags{
      .config = config,
      .provider = given.provider,
      .choice = {Provider::none, given.model, given.base_url, given.temperature, given.max_tokens},
      .roles = given.roles,
      .timeout = given.timeout,
      .concurrency = given.concurrency,
      .max_calls = given.max_calls,
      .prompts = given.prompts,
      .no_cache = !given.cache};
  ModelSettings settings = cli::settings_for({.store = call.host.store(), .model = flags}, earlier);
  settings.retries = given.retries.value_or(settings.retries);
  if (given.api_key.empty()) return settings;
  // A key must reach no provider but its own.
  const Provider owner = given.provider.value_or(earlier.empty() ? Provider::none : earlier.front().second.provider);
  const bool is_mixed =
      !given.provider && std::ranges::any_of(earlier, [&](const auto& role) { return role.second.provider != owner; });
  if (owner == Provider::none || is_mixed) throw InputError{"api_key needs a provider"};
  settings.providers[owner].key = given.api_key;
  return settings;
}

void Job::read(std::size_t source, const InputOptions& options, std::size_t sample_rows,
               const std::function<void(formats::RecordReader&)>& use) const {
  const auto& [name, bytes] = sources.at(source);
  const auto read_from = [&, &file = name](std::istream& input) {
    const auto reader = engine().open(input, file, options);
    if (sample_rows > 0) reader->next_rows(sample_rows);
    use(*reader);
    warn(reader->take_warnings());
  };
  if (bytes) {
    std::istringstream input{std::string{*bytes}};
    read_from(input);
  } else {
    read_from(cli::Input{name}.stream());
  }
}

std::vector<formats::ParsedCase> Job::cases(const Reading& reading, std::size_t source) const {
  const std::filesystem::path path = sources.at(source).name;
  std::error_code ignored;
  if (!sources.at(source).bytes && std::filesystem::exists(path / formats::cdm_histories, ignored))
    return formats::read_cdm_folder(path);
  std::vector<formats::ParsedCase> all;
  read(source, reading.input(), 0, [&](formats::RecordReader& reader) {
    while (const auto record = reader.next()) all.push_back(formats::parse_case(*record));
  });
  return all;
}

void Job::warn(std::span<const std::string> warnings) const {
  for (const std::string& warning : warnings) tell("warning", warning);
}

std::size_t threads_for(const Reading& reading, const Models& models, bool has_model) {
  return reading.threads == 0 && has_model ? models.settings().concurrency : reading.threads;
}

}  // namespace noso::local
