#pragma once

#include "api/define.h"

// What only a local program may ask for: files, whole batches, its own models and callbacks.
namespace noso::local {

// A file's bytes, or with none the path of a file.
struct Source {
  std::string name;
  std::optional<std::string_view> bytes;
};

struct Reading {
  UnitSystem units = UnitSystem::unknown;
  Keyed<std::string> map;
  std::string sheet;
  DateOrder date_order = DateOrder::unknown;
  DecimalMark decimal = DecimalMark::unknown;
  std::size_t sample_rows = 0;  // First rows of a table that only settle its layout
  std::size_t threads = 0;

  [[nodiscard]] InputOptions input() const { return {map, sheet, date_order, decimal, units}; }
};
BOOST_DESCRIBE_STRUCT(Reading, (), (units, map, sheet, date_order, decimal, sample_rows, threads))

// Python's `Models`.
struct ModelOptions {
  std::optional<Provider> provider;
  std::string model;
  std::string base_url;
  std::string api_key;
  std::optional<double> temperature;
  std::optional<std::size_t> max_tokens;
  Keyed<std::string> roles;
  std::optional<double> timeout;
  std::optional<std::size_t> retries;
  std::optional<std::size_t> concurrency;
  std::optional<std::size_t> max_calls;
  std::string prompts;
  bool cache = true;
};
BOOST_DESCRIBE_STRUCT(ModelOptions, (),
                      (provider, model, base_url, api_key, temperature, max_tokens, roles, timeout, retries,
                       concurrency, max_calls, prompts, cache))

struct WorkupLimits {
  std::size_t max_turns = WorkupOptions{}.max_turns;
  double max_cost = WorkupOptions{}.max_cost;
  bool tracker = true;
  bool challenger = true;
  std::string skills;  // A folder

  [[nodiscard]] WorkupOptions options(UnitSystem units, const Models& models) const {
    return {max_turns, max_cost, tracker, challenger, units, workup::load_skills(models.prompts(), skills)};
  }
};
BOOST_DESCRIBE_STRUCT(WorkupLimits, (), (max_turns, max_cost, tracker, challenger, skills))

struct Job {
  api::Call call;
  std::filesystem::path config;
  ModelOptions model_options;
  std::vector<Source> sources;
  // Tells the caller of an event, from any thread, and gives its answer.
  std::function<std::optional<std::string>(const char* event, const std::string& text)> tell;

  [[nodiscard]] const Engine& engine() const { return call.host.engine(); }
  // `earlier` are the models of a run that is taken up again.
  [[nodiscard]] ModelSettings model_settings(const Keyed<ModelChoice>& earlier = {}) const;
  [[nodiscard]] Models models(const Keyed<ModelChoice>& earlier = {}) const {
    return open_models(model_settings(earlier), call.cancellation);
  }

  void read(std::size_t source, const InputOptions& options, std::size_t sample_rows,
            const std::function<void(formats::RecordReader&)>& use) const;
  void read(const Reading& reading, const std::function<void(formats::RecordReader&)>& use) const {
    read(0, reading.input(), reading.sample_rows, use);
  }
  // It may also be a MIMIC-IV-Ext-CDM folder.
  [[nodiscard]] std::vector<formats::ParsedCase> cases(const Reading& reading, std::size_t source = 0) const;
  void warn(std::span<const std::string> warnings) const;
};

// With a model, as many as may wait for it at once.
std::size_t threads_for(const Reading& reading, const Models& models, bool has_model);

struct Operation {
  std::string_view name;
  boost::json::object (*result_schema)(boost::json::object& schemas) = nullptr;
  std::function<std::string(boost::json::object, Job&)> run;
};

template <class Request, class Result>
Operation define(std::string_view name, Result (*handler)(const Request&, Job&)) {
  return {name, api::named_schema<Result>, [handler](boost::json::object fields, Job& job) {
            return serial::to_json(handler(api::read_request<Request>(std::move(fields)), job));
          }};
}

std::vector<Operation> batch_operations();
std::vector<Operation> case_operations();
std::vector<Operation> evaluation_operations();
std::vector<Operation> formula_operations();

}  // namespace noso::local
