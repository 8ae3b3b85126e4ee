#pragma once

#include <boost/json/value.hpp>

#include "clinical/patient.h"
#include "formats/tally.h"

namespace noso::formats::fhir {

// A member's text; empty if it is absent or has parts.
std::string text_of(const boost::json::value& value, std::string_view name);
// A CodeableConcept in words, or else by its code.
std::string concept_text(const boost::json::value& concept_value);
// A CodeableConcept's first code, or a plain code as older versions have it.
std::string concept_code(const boost::json::value& concept_value);
std::string effective_time(const boost::json::value& resource);

// The Observation's value and those of its components, each starting from `common`.
std::vector<LabEntry> read_observation(const boost::json::value& observation, const LabEntry& common,
                                       const PatientProfile& patient, Tally& tally);

}  // namespace noso::formats::fhir
