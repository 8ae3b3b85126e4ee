#include "api/operation.h"

#include <fmt/format.h>

#include "api/define.h"
#include "clinical/strings.h"
#include "serial/access.h"

namespace noso::api {
namespace {

// A client has no business with where the host keeps its files. The store's messages start with its path.
template <class Failure>
void throw_without_path(const Failure& failure, const std::filesystem::path& store) {
  const std::string_view message = failure.what();
  std::error_code ignored;
  for (const std::string& path : {store.string(), std::filesystem::absolute(store, ignored).string()}) {
    if (message.starts_with(path + ": ") || message.starts_with(path + " "))
      throw Failure{fmt::format("the store{}", message.substr(path.size()))};
  }
}

}  // namespace

std::string Operation::run(boost::json::object request, Call& call) const {
  for (const std::string_view field : required) {
    const boost::json::value* given = request.if_contains(field);
    if (given == nullptr || given->is_null()) throw InputError{fmt::format("'{}' is missing", field)};
  }
  // A program that may choose addresses has chosen the store too.
  if (call.models != nullptr) return handler(std::move(request), call);
  try {
    return handler(std::move(request), call);
  } catch (const NotFound& failure) {
    throw_without_path(failure, call.host.store());
    throw;
  } catch (const InputError& failure) {
    throw_without_path(failure, call.host.store());
    throw;
  }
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
