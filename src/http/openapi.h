#pragma once

#include <string>

namespace noso::http {

// OpenAPI 3.1, from the types of the operations.
const std::string& openapi_description();

}  // namespace noso::http
