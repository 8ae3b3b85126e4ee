#include "session.h"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "clinical/strings.h"
#include "job.h"

namespace noso::local {
namespace {

const std::vector<Operation>& local_operations() {
  static const std::vector<Operation> all = [] {
    std::vector<Operation> gathered;
    for (const auto& group : {batch_operations(), case_operations(), evaluation_operations(), formula_operations()})
      append_all(gathered, group);
    return gathered;
  }();
  return all;
}

boost::json::object object_in(const std::string& json) {
  boost::system::error_code error;
  boost::json::value value = boost::json::parse(json, error);
  if (error) throw InputError{"an argument is not a finite number, or not valid text"};
  return std::move(value.as_object());
}

}  // namespace

Session::Session(const std::vector<std::string>& knowledge, const std::string& store, std::string config)
    : host_{std::make_shared<api::Host>(Engine{std::vector<std::filesystem::path>{knowledge.begin(), knowledge.end()}},
                                        store.empty() ? store::Store::default_path() : std::filesystem::path{store},
                                        load_model_settings(config))},
      config_{std::move(config)} {}

std::string Session::call(const std::string& operation, const std::string& request, const std::string& models,
                          const Sources& sources, const Listener& listener, const Cancellation& cancellation) const {
  cancellation.check();
  Job job{.call = {*host_, &cancellation}, .config = config_, .tell = listener};
  for (const auto& [name, bytes] : sources) job.sources.push_back({name, bytes});
  if (!models.empty()) job.model_options = serial::read_checked<ModelOptions>(object_in(models), "models");
  job.call.on_state = [&](const std::string& state) { listener("state", state); };
  job.call.on_step = [&](const std::string&, const std::string&, const std::string& part) { listener("step", part); };

  std::string result;
  const auto local = std::ranges::find(local_operations(), operation, &Operation::name);
  if (local != local_operations().end()) {
    result = local->run(object_in(request), job);
  } else {
    const ModelSettings settings = models.empty() ? ModelSettings{} : job.model_settings();
    job.call.models = &settings;
    result = api::operation_named(operation).run(object_in(request), job.call);
    job.call.models = nullptr;
  }
  // Some operations end quietly, unfinished, when they are cancelled.
  cancellation.check();
  return result;
}

std::string result_schemas() {
  boost::json::object schemas;
  for (const api::Operation& operation : api::operations()) operation.result_schema(schemas);
  for (const Operation& operation : local_operations()) operation.result_schema(schemas);
  return boost::json::serialize(schemas);
}

std::string version() { return std::string{api::version()}; }

}  // namespace noso::local
