#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <string>

namespace noso {

enum class FindingType : std::uint8_t { lab, symptom, sign, imaging, history };
BOOST_DESCRIBE_ENUM(FindingType, lab, symptom, sign, imaging, history)

enum class Status : std::uint8_t { present, absent, uncertain };
BOOST_DESCRIBE_ENUM(Status, present, absent, uncertain)

enum class Subject : std::uint8_t { patient, family };
BOOST_DESCRIBE_ENUM(Subject, patient, family)

enum class Timing : std::uint8_t { current, past };
BOOST_DESCRIBE_ENUM(Timing, current, past)

// A finding that a text mentions. `start` and `end` count Unicode code points within `field`.
struct Finding {
  std::string finding;
  FindingType finding_type = FindingType::symptom;
  std::string text;
  Status status = Status::present;
  Subject subject = Subject::patient;
  Timing timing = Timing::current;
  std::string field;
  std::size_t start = 0;
  std::size_t end = 0;
};
BOOST_DESCRIBE_STRUCT(Finding, (), (finding, finding_type, text, status, subject, timing, field, start, end))

// A finding that follows from measurements.
struct MappedFinding {
  std::string finding;
  FindingType finding_type = FindingType::lab;
  std::string reasoning;
};
BOOST_DESCRIBE_STRUCT(MappedFinding, (), (finding, finding_type, reasoning))

}  // namespace noso
