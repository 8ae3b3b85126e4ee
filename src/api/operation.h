#pragma once

#include <boost/json/value.hpp>

#include "api/host.h"

namespace noso::api {

// One request. The texts that its callbacks are given are JSON.
struct Call {
  Host& host;
  const Cancellation* cancellation = nullptr;
  // In place of the host's, for a caller that may choose addresses, as a program may and a client may not.
  const ModelSettings* models = nullptr;
  // The whole result so far.
  std::function<void(const std::string& state)> on_state = [](const std::string&) {};
  // A part that is added to that state, at a JSON Pointer.
  std::function<void(const std::string& name, const std::string& pointer, const std::string& part)> on_step =
      [](const std::string&, const std::string&, const std::string&) {};
};

// An operation of the product, from JSON to JSON. The HTTP routes, the MCP tools and Python are made from these.
struct Operation {
  std::string_view name;
  std::string_view method;
  std::string_view path;  // A {field} in it is one of the request's
  std::string_view summary;
  std::vector<std::string_view> required;
  bool is_long = false;  // It may wait for a model, so it streams and can be cancelled
  bool takes_case = false;

  boost::json::object (*request_schema)() = nullptr;
  // Adds the types that it refers to to OpenAPI's `components.schemas`.
  boost::json::object (*result_schema)(boost::json::object& schemas) = nullptr;
  std::function<std::string(boost::json::object, Call&)> handler;

  // Throws InputError, ModelError or Cancelled.
  std::string run(boost::json::object request, Call& call) const;
};

const std::vector<Operation>& operations();
// Throws NotFound.
const Operation& operation_named(std::string_view name);

std::string_view version();

}  // namespace noso::api
