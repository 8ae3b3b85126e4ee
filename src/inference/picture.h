#pragma once

#include "labs/measurements.h"
#include "text/reader.h"

namespace noso::inference {

// How a finding came to be known, surest first.
enum class Origin : std::uint8_t { measured, vital, stated, normal_test, nested, partial };

// One of the words or analytes that an observation rests on. Two observations that share one overlap.
struct Basis {
  std::size_t index = 0;
  float share = 1;
};

struct Observation {
  Id finding = no_id;
  Status status = Status::present;
  Origin origin = Origin::stated;
  bool past = false;
  bool is_complaint = false;
  bool is_conclusion = false;
  bool in_family = false;
  bool explained = false;     // By a known condition or a drug
  bool contradicted = false;  // Absent because its opposite is present
  int gap = 0;
  float coverage = 1;
  float degree = 1;  // How far out of range, from 0 to 1
  std::vector<Basis> bases;
  std::string reason;

  [[nodiscard]] bool is_sure() const { return status == Status::present && origin <= Origin::stated; }
};

// All that is known of a patient, in the knowledge base's terms. Each finding stands once.
struct Picture {
  PatientProfile patient;
  std::vector<Observation> observations;
  std::vector<std::optional<Status>> statuses;  // By finding, with what follows for parents
  std::vector<text::NoteWord> words;
  std::vector<Id> tests_done;       // That the text names
  std::vector<Id> panels_measured;  // Tests of which the case has four results or more
  std::vector<Id> groups_measured;
};

Picture assemble_picture(const text::Reading& reading, const labs::Measurements& measurements,
                         const knowledge::Knowledge& knowledge);

// The value of a rule or criterion for this patient.
knowledge::Interval evaluate(const knowledge::Expression& expression, const Picture& picture,
                             const labs::Measurements& measurements, const knowledge::Knowledge& knowledge);

}  // namespace noso::inference
