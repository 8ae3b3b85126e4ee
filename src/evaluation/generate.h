#pragma once

#include "clinical/patient.h"
#include "knowledge/knowledge.h"

namespace noso::evaluation {

struct SyntheticValue {
  std::string test_name;
  std::string value;
  std::string unit;
};
BOOST_DESCRIBE_STRUCT(SyntheticValue, (), (test_name, value, unit))

struct SyntheticPanel {
  std::vector<SyntheticValue> values;
};
BOOST_DESCRIBE_STRUCT(SyntheticPanel, (), (values))

// Drawn from the knowledge base, so it shows that the engine agrees with itself and nothing about accuracy.
struct SyntheticCase {
  std::string id;
  PatientProfile patient;
  std::vector<SyntheticPanel> lab_panels;
  std::optional<std::string> diagnosis;
  std::vector<std::string> expected_patterns;
  bool expected_healthy = false;
};
BOOST_DESCRIBE_STRUCT(SyntheticCase, (), (id, patient, lab_panels, diagnosis, expected_patterns, expected_healthy))

struct GenerateOptions {
  std::vector<std::string> diseases;  // All of them, if none is given
  std::size_t per_disease = 1;
  std::size_t healthy = 10;
  std::uint64_t seed = 1;
};

std::vector<SyntheticCase> generate_cases(const GenerateOptions& options, const knowledge::Knowledge& knowledge);

}  // namespace noso::evaluation
