#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "clinical/cancellation.h"

namespace noso::api {
class Host;
}

// All that the Python module binds. Requests and results are JSON.
namespace noso::local {

using Sources = std::vector<std::pair<std::string, std::optional<std::string_view>>>;
using Listener = std::function<std::optional<std::string>(const char* event, const std::string& text)>;

// Threads may share it.
class Session {
 public:
  // An empty `store` or `config` is the user's own.
  Session(const std::vector<std::string>& knowledge, const std::string& store, std::string config);

  // An operation of the API, or a local one. `models` is empty for one that uses none.
  [[nodiscard]] std::string call(const std::string& operation, const std::string& request, const std::string& models,
                                 const Sources& sources, const Listener& listener,
                                 const Cancellation& cancellation) const;

 private:
  std::shared_ptr<api::Host> host_;
  std::string config_;
};

// The JSON Schema of every result, by the name of its type.
std::string result_schemas();
// The report of a result of that type, as "text", "markdown" or "html"; none if it has no report.
std::optional<std::string> render(const std::string& type, const std::string& json, const std::string& format);
std::string version();

}  // namespace noso::local
