#pragma once

#include "formats/records.h"
#include "screening/screener.h"

namespace noso::screening {

// Some of a file's people, still as its rows or records.
struct Portion {
  std::vector<formats::Row> rows;
  std::vector<formats::Record> records;
  std::size_t first_number = 1;
  std::size_t bytes_read = 0;
};

// None at the end. In a wide table each row is a person, so that it can stream.
std::optional<Portion> next_portion(formats::RecordReader& reader, std::size_t& people_so_far);

// Turns a portion into people. It has caches: use one for each thread.
class PersonReader {
 public:
  PersonReader(const formats::RecordReader& reader, UnitSystem units, const knowledge::Knowledge& knowledge);

  // The person lasts only for the call.
  void read(const Portion& portion, const std::function<void(Person&, const formats::Labels&)>& visit);

 private:
  struct PlainColumn {
    std::size_t column = 0;
    Id analyte = no_id;
    knowledge::Conversion conversion;
  };

  void plan_plain_rows();
  bool read_plain_row();
  const std::vector<knowledge::Limits>& ranges_for(const PatientProfile& patient);
  void read_case(const formats::ParsedCase& parsed);

  const formats::Table* table_;
  std::string file_;
  UnitSystem units_;
  const knowledge::Knowledge* knowledge_;
  std::vector<PlainColumn> plain_;               // Empty if some column needs more than a factor
  std::array<std::size_t, 4> person_columns_{};  // Of the id, age, sex and pregnancy
  std::map<std::tuple<std::optional<double>, std::optional<Sex>, bool>, std::vector<knowledge::Limits>> ranges_;
  files::Cells cells_;
  Person person_;
  bool panel_is_plain_ = true;
};

}  // namespace noso::screening
