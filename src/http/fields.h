#pragma once

#include "api/operation.h"
#include "http/message.h"

namespace noso::http {

// The values of a pattern's {fields}, if the path fits it.
std::optional<Keyed<std::string>> match_path(std::string_view pattern, std::string_view path);

// Throws InputError, with the place of a fault, unless the body is a JSON object.
boost::json::object json_body(const Request& request);

// An operation's fields, from the path, the query and the body. A body that is not JSON is a file.
boost::json::object fields_of(const Request& request, const api::Operation& operation);

}  // namespace noso::http
