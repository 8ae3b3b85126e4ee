#include "api/operation.h"

#include <fmt/format.h>

#include "api/define.h"
#include "clinical/strings.h"
#include "serial/access.h"

namespace noso::api {

std::string Operation::run(boost::json::object request, Call& call) const {
  for (const std::string_view field : required) {
    const boost::json::value* given = request.if_contains(field);
    if (given == nullptr || given->is_null()) throw InputError{fmt::format("'{}' is missing", field)};
  }
  return handler(std::move(request), call);
}

const std::vector<Operation>& operations() {
  static const std::vector<Operation> all = [] {
    std::vector<Operation> gathered;
    for (const auto& group : {diagnosis_operations(), coding_operations(), reference_operations(), host_operations()})
      append_all(gathered, group);
    return gathered;
  }();
  return all;
}

const Operation& operation_named(std::string_view name) {
  const auto found = std::ranges::find(operations(), name, &Operation::name);
  if (found == operations().end()) throw NotFound{fmt::format("there is no operation '{}'", name)};
  return *found;
}

std::string_view version() { return NOSO_VERSION; }

}  // namespace noso::api
