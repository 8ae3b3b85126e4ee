#include "http/openapi.h"

#include <fmt/format.h>

#include "api/operation.h"
#include "clinical/strings.h"
#include "serial/access.h"

namespace noso::http {
namespace {

using boost::json::array;
using boost::json::object;

object with_schema(object schema) { return {{"schema", std::move(schema)}}; }

object responses_of(const api::Operation& operation, object& schemas) {
  object content{{"application/json", with_schema(operation.result_schema(schemas))}};
  if (operation.is_long)
    content["text/event-stream"] = with_schema({{"type", "string"}, {"description", "AG-UI events"}});
  const object error{{"application/json", with_schema({{"$ref", "#/components/schemas/Error"}})}};
  return {{"200", {{"description", "The result"}, {"content", std::move(content)}}},
          {"default", {{"description", "What went wrong"}, {"content", error}}}};
}

object entry_for(const api::Operation& operation, object& schemas) {
  object entry{{"operationId", operation.name}, {"summary", operation.summary}};
  object request = operation.request_schema();
  const bool has_body = operation.method == "POST";
  array parameters;
  array required;
  object in_body;
  for (const auto& [name, schema] : request.at("properties").as_object()) {
    const bool is_required = contains(operation.required, std::string_view{name});
    const bool in_path = operation.path.find(fmt::format("{{{}}}", std::string_view{name})) != std::string_view::npos;
    if (in_path || !has_body) {
      parameters.emplace_back(
          object{{"name", name}, {"in", in_path ? "path" : "query"}, {"required", is_required}, {"schema", schema}});
      continue;
    }
    in_body[name] = schema;
    if (is_required) required.emplace_back(name);
  }
  entry["parameters"] = std::move(parameters);
  if (has_body) {
    request["properties"] = std::move(in_body);
    request["required"] = std::move(required);
    object content{{"application/json", with_schema(std::move(request))}};
    if (operation.takes_case) content["application/octet-stream"] = object{};
    entry["requestBody"] = object{{"required", true}, {"content", std::move(content)}};
  }
  entry["responses"] = responses_of(operation, schemas);
  return entry;
}

std::string describe_api() {
  const object text{{"type", "string"}};
  object schemas{
      {"Error",
       {{"type", "object"}, {"properties", {{"error", text}, {"code", text}}}, {"required", array{"error", "code"}}}}};
  object paths;
  for (const api::Operation& operation : api::operations()) {
    boost::json::value& methods = paths[operation.path];
    (methods.is_null() ? methods.emplace_object() : methods.get_object())[lower(operation.method)] =
        entry_for(operation, schemas);
  }
  const object token{{"token", {{"type", "http"}, {"scheme", "bearer"}}}};
  return serial::text_of(
      object{{"openapi", "3.1.0"},
             {"info", {{"title", "noso"}, {"version", api::version()}, {"description", not_a_device}}},
             {"security", array{object{}, object{{"token", array{}}}}},
             {"paths", std::move(paths)},
             {"components", {{"schemas", std::move(schemas)}, {"securitySchemes", token}}}});
}

}  // namespace

const std::string& openapi_description() {
  static const std::string text = describe_api();
  return text;
}

}  // namespace noso::http
