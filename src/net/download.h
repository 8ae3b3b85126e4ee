#pragma once

#include <string>

namespace noso::net {

// The body at an http or https address, with TLS verified. Throws InputError for any failure, a status of 400 or more
// included.
std::string download(const std::string& url);

// A link as it reads from the page at `base`.
std::string resolve_url(const std::string& base, const std::string& link);

}  // namespace noso::net
