#pragma once

#include "http/message.h"
#include "http/settings.h"

namespace noso::http {

// Throws InputError for settings that would lay the server open.
void check_settings(const Settings& settings);

// Why a request is turned away, which its head alone tells.
std::optional<Response> refusal_of(const Request& request, const Settings& settings);

// Those that every answer to it carries.
Keyed<std::string> safety_headers(const Request& request, const Settings& settings);

}  // namespace noso::http
