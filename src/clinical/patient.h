#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace noso {

enum class Sex : std::uint8_t { male, female, other };
BOOST_DESCRIBE_ENUM(Sex, male, female, other)

// One result as its source gave it: nothing is identified or converted yet.
struct LabEntry {
  std::string test_name;
  std::vector<std::string> other_names;  // That its source gives as well
  std::string value;
  bool value_is_number = false;  // It came as a number, so its dot is a decimal point
  std::string unit;
  std::string loinc_code;
  std::string specimen;
  std::string panel;  // The name of its order or report, which may tell the specimen
  std::string reference_low;
  std::string reference_high;
  std::string reference_unit;  // Where it has its own
  std::string collected_at;
  bool earlier = false;       // Undated, but said to precede the present illness
  std::string field;          // Where in the case it stands
  std::string remark;         // Of its source, such as "preliminary"
  std::string refusal;        // Why its source rules out using it
  std::size_t follow_up = 0;  // Which addition to the case brought it; of results equally late, the last added counts
};
BOOST_DESCRIBE_STRUCT(LabEntry, (),
                      (test_name, other_names, value, value_is_number, unit, loinc_code, specimen, panel, reference_low,
                       reference_high, reference_unit, collected_at, earlier, field, remark, refusal, follow_up))

// The specification's PatientProfile. Panels and vital signs are flattened into `Case::results`.
struct PatientProfile {
  std::optional<double> age;  // years
  std::optional<Sex> sex;
  std::optional<bool> pregnant;
  std::optional<double> gestation_weeks;
  std::optional<double> duration_days;  // of the present illness
  std::string chief_complaint;
  std::vector<std::string> symptoms;
  std::vector<std::string> signs;
  std::vector<std::string> medical_history;
  std::vector<std::string> medications;
  std::vector<std::string> family_history;
  std::vector<std::string> social_history;
  std::vector<std::string> imaging;
};
BOOST_DESCRIBE_STRUCT(PatientProfile, (),
                      (age, sex, pregnant, gestation_weeks, duration_days, chief_complaint, symptoms, signs,
                       medical_history, medications, family_history, social_history, imaging))

// The part of a chart that a text belongs to, which sets the default reading of what it mentions.
enum class Section : std::uint8_t { present, past, family, denied, medications, plan };
BOOST_DESCRIBE_ENUM(Section, present, past, family, denied, medications, plan)

struct Passage {
  std::string field;
  std::string text;
  Section section = Section::present;
  std::size_t follow_up = 0;
};
BOOST_DESCRIBE_STRUCT(Passage, (), (field, text, section, follow_up))

enum class CorrectedReading : std::uint8_t { present, absent, uncertain, past, family, ignored };
BOOST_DESCRIBE_ENUM(CorrectedReading, present, absent, uncertain, past, family, ignored)

// How the user wants a finding read: each mention of it, or those with this `field` and `start`.
struct Correction {
  std::string finding;
  CorrectedReading reading = CorrectedReading::ignored;
  std::optional<std::string> field;
  std::optional<std::size_t> start;
};
BOOST_DESCRIBE_STRUCT(Correction, (), (finding, reading, field, start))

struct Case {
  std::string id;
  PatientProfile patient;
  std::vector<Passage> passages;  // Free text beside the profile's own fields
  std::vector<LabEntry> results;  // Labs and vital signs
  std::vector<std::string> warnings;
  std::vector<Correction> corrections;
};
BOOST_DESCRIBE_STRUCT(Case, (), (id, patient, passages, results, warnings, corrections))

// Every text of a case, the profile's own fields included.
std::vector<Passage> passages_of(const Case& given);
// The texts as one note, with a heading before each that is not of the present illness.
std::string note_of(const Case& given);
// The case with what came later.
Case followed_up(Case given, const Case& news);

}  // namespace noso
