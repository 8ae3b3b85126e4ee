#pragma once

#include "http/message.h"
#include "service/engine.h"

// CDS Hooks 2.0. The service works from what is prefetched, and never calls the FHIR server that a request names.
namespace noso::http {

inline constexpr std::string_view cds_service_path = "/cds-services/noso-patient-view";

Response cds_discovery();
// Throws InputError.
Response cds_cards(const Request& request, const Engine& engine);

}  // namespace noso::http
