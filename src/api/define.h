#pragma once

#include <boost/core/type_name.hpp>

#include "api/case_request.h"
#include "serial/checked.h"
#include "serial/json_writer.h"

// Makes an operation from a function of described types.
namespace noso::api {

// As `serial::schema_of`, but each struct is named once, and left open so that a later release may add to it.
template <class T>
boost::json::object named_schema(boost::json::object& schemas) {
  using boost::json::object;
  if constexpr (is_optional<T>) {
    return {{"anyOf", boost::json::array{named_schema<typename T::value_type>(schemas), object{{"type", "null"}}}}};
  } else if constexpr (is_keyed<T>) {
    return {{"type", "object"}, {"additionalProperties", named_schema<typename T::value_type::second_type>(schemas)}};
  } else if constexpr (is_vector<T>) {
    return {{"type", "array"}, {"items", named_schema<typename T::value_type>(schemas)}};
  } else if constexpr (!boost::describe::has_describe_members<T>::value) {
    return serial::schema_of<T>();
  } else {
    std::string name = boost::core::type_name<T>();
    name.erase(0, name.rfind(':') + 1);
    if (!schemas.contains(name)) {
      object properties;
      boost::json::array required;
      const T sample{};
      for_each_member(sample, [&]<class Member>(std::string_view field, const Member&) {
        properties[field] = named_schema<Member>(schemas);
        required.emplace_back(field);
      });
      schemas[name] = object{{"type", "object"}, {"properties", properties}, {"required", required}};
    }
    return {{"$ref", "#/components/schemas/" + name}};
  }
}

template <class Request>
Request read_request(boost::json::object fields) {
  if constexpr (std::is_base_of_v<CaseRequest, Request>) {
    boost::json::object own;
    const Request sample{};
    for_each_member(sample, [&](std::string_view name, const auto&) {
      if (auto* value = fields.if_contains(name)) own[name] = std::move(*value);
      fields.erase(name);
    });
    auto request = serial::read_checked<Request>(std::move(own));
    request.written = std::move(fields);
    return request;
  } else {
    return serial::read_checked<Request>(std::move(fields));
  }
}

template <class Request, class Result>
Operation define(Operation operation, Result (*handler)(const Request&, Call&)) {
  operation.takes_case = std::is_base_of_v<CaseRequest, Request>;
  operation.request_schema = [] {
    boost::json::object schema = serial::schema_of<Request>(serial::Members::optional);
    if constexpr (std::is_base_of_v<CaseRequest, Request>) add_case_fields(schema);
    return schema;
  };
  operation.result_schema = named_schema<Result>;
  operation.handler = [handler](boost::json::object fields, Call& call) {
    return serial::to_json(handler(read_request<Request>(std::move(fields)), call));
  };
  return operation;
}

struct NoFields {};
BOOST_DESCRIBE_STRUCT(NoFields, (), ())

std::vector<Operation> diagnosis_operations();
std::vector<Operation> coding_operations();
std::vector<Operation> reference_operations();
std::vector<Operation> host_operations();

}  // namespace noso::api
