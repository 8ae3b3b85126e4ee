#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace noso {

enum class Provider : std::uint8_t { none, openai, anthropic, cerebras, sambanova, vllm, llamacpp, ollama };
BOOST_DESCRIBE_ENUM(Provider, none, openai, anthropic, cerebras, sambanova, vllm, llamacpp, ollama)

enum class AgentRole : std::uint8_t {
  intake,
  diagnostician,
  literature,
  adversary,
  coder,
  judge,
  orchestrator,
  lab_interpreter,
  tracker,
  challenger,
  evolver,
  improver
};
BOOST_DESCRIBE_ENUM(AgentRole, intake, diagnostician, literature, adversary, coder, judge, orchestrator,
                    lab_interpreter, tracker, challenger, evolver, improver)

// With the provider `none`, a role takes its offline form. What is left empty comes from the provider's settings.
struct ModelChoice {
  Provider provider = Provider::none;
  std::string model;
  std::string base_url;
  std::optional<double> temperature;
  std::optional<std::size_t> max_tokens;
};
BOOST_DESCRIBE_STRUCT(ModelChoice, (), (provider, model, base_url, temperature, max_tokens))

struct ProviderSettings {
  std::string model;
  std::string base_url;
  std::string key_variable;
  std::string key;  // From a program, in place of the variable
};

struct LiteratureSettings {
  std::string url = "https://eutils.ncbi.nlm.nih.gov/entrez/eutils/";
  std::string email;  // Of whoever runs the program, for NCBI
};

struct ModelSettings {
  ModelChoice main;  // For each role that has none of its own, but the judge
  std::map<AgentRole, ModelChoice> roles;
  std::map<Provider, ProviderSettings> providers;
  LiteratureSettings literature;
  double timeout = 300;  // Seconds for one request
  std::size_t retries = 4;
  std::size_t concurrency = 4;
  std::optional<std::size_t> max_calls;
  std::filesystem::path prompts;  // A folder of overrides
  std::filesystem::path cache;    // The store that keeps replies; with none, nothing is kept between runs

  [[nodiscard]] ModelChoice choice_for(AgentRole role) const;
  [[nodiscard]] bool uses(AgentRole role) const { return choice_for(role).provider != Provider::none; }
};

// "openai:gpt-5", "llamacpp" or "none". Throws InputError.
ModelChoice parse_model_choice(std::string_view text);
// As `parse_model_choice` reads it.
std::string label_of(const ModelChoice& choice);

// Of the TOML file, or with no path of the user's own if there is one. Throws InputError.
ModelSettings load_model_settings(const std::filesystem::path& path = {});

// What was asked of models. A call that a cache answered is counted only in `cached_calls`.
struct Usage {
  std::size_t calls = 0;
  std::size_t cached_calls = 0;
  std::size_t repairs = 0;
  std::size_t input_tokens = 0;
  std::size_t output_tokens = 0;

  Usage& operator+=(const Usage& other);
};
BOOST_DESCRIBE_STRUCT(Usage, (), (calls, cached_calls, repairs, input_tokens, output_tokens))

}  // namespace noso
