#pragma once

#include "formats/input_options.h"
#include "knowledge/knowledge.h"

namespace noso::formats {

// What a column holds. `result` is one test's values, and `dated_value` all tests' values on the date in its header.
enum class Role : std::uint8_t {
  id,
  age,
  birth_date,
  sex,
  pregnant,
  date,
  time,
  test,
  loinc,
  specimen,
  panel,
  value,
  comparator,
  unit,
  reference_range,
  reference_low,
  reference_high,
  status,
  text,
  symptoms,
  medical_history,
  medications,
  diagnosis,
  codes,
  label,
  ignore,
  dated_value,
  result,
  unknown
};
BOOST_DESCRIBE_ENUM(Role, id, age, birth_date, sex, pregnant, date, time, test, loinc, specimen, panel, value,
                    comparator, unit, reference_range, reference_low, reference_high, status, text, symptoms,
                    medical_history, medications, diagnosis, codes, label, ignore, dated_value, result, unknown)

inline constexpr std::size_t no_column = std::string::npos;

struct Column {
  std::string header;
  Role role = Role::unknown;
  std::size_t preference = 0;  // Among columns of one role, the lowest is used
  std::string test_name;
  std::string loinc_code;
  std::string unit;
  std::size_t unit_column = no_column;
  std::vector<Id> analytes;  // That a result's name may mean
  std::string remark;        // Why it is not read, or what was assumed
};

Column column_named(std::string_view header, const InputOptions& options, const knowledge::Knowledge& knowledge);

// "Glucose (mg/dL)", "glucose_mg_dl" or a LOINC code, as a column of results; of role `unknown` if it names no test.
Column result_column(std::string_view name, const knowledge::Knowledge& knowledge);

// What `options.map` makes of a header or test name; null if it says nothing.
const std::string* mapped(std::string_view name, const InputOptions& options);

}  // namespace noso::formats
