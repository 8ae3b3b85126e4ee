#pragma once

#include <string>

namespace noso::net {

// A link as it reads from the page at `base`. Throws InputError.
std::string resolve_url(const std::string& base, const std::string& link);
// Empty for what is no http or https address.
std::string host_of(const std::string& url);
bool is_loopback(const std::string& url);
// For a query or a form.
std::string percent_encoded(std::string_view text);
std::string percent_decoded(std::string_view text);

}  // namespace noso::net
