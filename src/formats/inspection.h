#pragma once

#include "formats/records.h"

namespace noso {

struct InspectedColumn {
  std::string header;
  std::string read_as;  // A role, or an analyte's key; empty if it is not read
  std::string unit;
  std::string remark;
};
BOOST_DESCRIBE_STRUCT(InspectedColumn, (), (header, read_as, unit, remark))

struct InspectedTest {
  std::string name_as_given;
  std::string specimen;
  std::string unit_as_given;
  std::string test_name;  // Empty if none of its results is read
  std::size_t read = 0;
  std::size_t unread = 0;
  std::string reason;      // Of the first that is not read
  std::string suggestion;  // An analyte that it may be an alias of
};
BOOST_DESCRIBE_STRUCT(InspectedTest, (),
                      (name_as_given, specimen, unit_as_given, test_name, read, unread, reason, suggestion))

// How a file will be read.
struct Inspection {
  std::string file;
  formats::FileKind kind = formats::FileKind::note;
  std::vector<std::string> conventions;
  std::size_t cases = 0;
  std::vector<InspectedColumn> columns;
  std::vector<InspectedTest> tests;  // Those with most unread results first
  std::vector<std::string> problems;
};
BOOST_DESCRIBE_STRUCT(Inspection, (), (file, kind, conventions, cases, columns, tests, problems))

namespace formats {

Inspection inspect(RecordReader& reader, UnitSystem units, const knowledge::Knowledge& knowledge);

}  // namespace formats
}  // namespace noso
