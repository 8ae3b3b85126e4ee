#include "formats/columns.h"

#include <fmt/format.h>

#include "clinical/enum_names.h"
#include "clinical/error.h"
#include "clinical/strings.h"
#include "labs/identify.h"

namespace noso::formats {
namespace {

using knowledge::Knowledge;

// Headers with only their letters and digits, the surest first.
constexpr auto role_names = std::to_array<std::pair<Role, std::string_view>>({
    {Role::id,
     "patientid subjectid personid participantid mrn medicalrecordnumber patientmrn patientnumber patientno patid ptid "
     "pid usubjid subjid seqn nhsnumber hospitalnumber memberid patient subject person participant id caseid "
     "patientname"},
    {Role::age, "age patientage ageyears ageinyears anchorage ageatcollection"},
    {Role::birth_date, "birthdate dateofbirth dob patientdob born birthday"},
    {Role::sex, "sex patientsex sexatbirth gender patientgender"},
    {Role::pregnant, "pregnant pregnancy ispregnant"},
    {Role::date,
     "collectedat collectiondatetime collectiondate datecollected collecteddate collected collectedon sampledate "
     "specimendate drawdate drawn effectivedatetime charttime observationdate measurementdate labdate testdate lbdtc "
     "visitdate datetime timestamp date resultdate"},
    {Role::time, "collectiontime timecollected sampletime drawtime time"},
    {Role::test,
     "testname test analyte analytename labname labtest lab componentname component parameter investigation lbtest "
     "observation measurement assay testdescription label description"},
    {Role::loinc, "loinc loinccode loincnum testcode code"},
    {Role::specimen, "specimen specimentype sampletype fluid material lbspec specimensource samplesource"},
    {Role::panel, "panel panelname ordername procname battery lbcat"},
    {Role::value,
     "value result resultvalue testresult labvalue labresult observationvalue lborres valuenum valueasnumber "
     "numericvalue"},
    {Role::comparator, "comparator operator qualifier operatorconceptid"},
    {Role::unit, "unit units uom valueuom resultunit resultunits unitofmeasure lborresu"},
    {Role::reference_range, "referencerange refrange referenceinterval normalrange range reference normalvalues"},
    {Role::reference_low, "referencelow reflow refrangelower rangelow lowerlimit lln normallow low min"},
    {Role::reference_high, "referencehigh refhigh refrangeupper rangehigh upperlimit uln normalhigh high max"},
    {Role::status, "resultstatus status"},
    {Role::text, "text note notes clinicalnote notetext"},
    {Role::symptoms, "symptoms"},
    {Role::medical_history, "medicalhistory history conditions"},
    {Role::medications, "medications drugs"},
    {Role::diagnosis, "diagnosis expecteddiagnosis"},
    {Role::codes, "codes expectedcodes icd10codes"},
    {Role::ignore, "flag abnormalflag interpretation comment comments row rownumber index unnamed0"},
});

bool find_role(std::string_view name, Column& column) {
  const std::string key = words::name_key(name);
  for (const auto& [role, names] : role_names) {
    const auto all = split(names, ' ');
    const auto found = std::ranges::find(all, key);
    if (found == all.end()) continue;
    column.role = role;
    column.preference = 1 + static_cast<std::size_t>(found - all.begin());
    return true;
  }
  return false;
}

// The name, and what stands in brackets at its end.
std::pair<std::string_view, std::string_view> split_brackets(std::string_view header) {
  if (!header.ends_with(')') && !header.ends_with(']')) return {header, ""};
  int depth = 0;
  for (std::size_t at = header.size() - 1; at > 0; --at) {
    if (header[at] == ')' || header[at] == ']') ++depth;
    if (header[at] == '(' || header[at] == '[') --depth;
    if (depth == 0) return {trim(header.substr(0, at)), trim(header.substr(at + 1, header.size() - at - 2))};
  }
  return {header, ""};
}

Column as_result(std::string_view name, std::string_view unit, const Knowledge& knowledge) {
  Column column;
  LabEntry entry;
  entry.test_name = column.test_name = name;
  if (knowledge::has_valid_check_digit(name)) entry.loinc_code = column.loinc_code = name;
  column.unit = unit;
  column.analytes = labs::identify(entry, knowledge).analytes;
  if (!column.analytes.empty()) column.role = Role::result;
  return column;
}

bool converts(const Column& column, const Knowledge& knowledge) {
  return std::ranges::any_of(column.analytes,
                             [&](Id id) { return knowledge.analytes[id].conversion_from(column.unit).has_value(); });
}

}  // namespace

const std::string* mapped(std::string_view name, const InputOptions& options) {
  for (const auto& [from, to] : options.map) {
    if (lower(trim(from)) == lower(name)) return &to;
  }
  return nullptr;
}

Column result_column(std::string_view name, const Knowledge& knowledge) {
  const auto [outside, inside] = split_brackets(name);
  Column bracketed = as_result(outside, inside, knowledge);
  if (inside.empty() ? bracketed.role == Role::result : converts(bracketed, knowledge)) return bracketed;
  if (Column whole = as_result(name, "", knowledge); whole.role == Role::result) return whole;
  constexpr std::size_t longest_name = 200;
  for (std::size_t at = name.find_first_of(" ,_"); at < std::min(longest_name, name.size());
       at = name.find_first_of(" ,_", at + 1)) {
    const std::string unit = replace_all(replace_all(std::string{trim(name.substr(at + 1))}, "_per_", "/"), "_", "/");
    if (unit.empty() || !parse_unit(unit)) continue;
    if (Column split = as_result(name.substr(0, at), unit, knowledge); converts(split, knowledge)) return split;
  }
  // "Calcium (corrected)" must not pass for calcium in an odd unit.
  return parse_unit(inside) || inside.find('/') != std::string_view::npos ? bracketed : as_result(name, "", knowledge);
}

Column column_named(std::string_view header, const InputOptions& options, const Knowledge& knowledge) {
  Column column;
  const auto [name, unit] = split_brackets(header);
  const std::string* target = mapped(header, options);
  if (target == nullptr) target = mapped(name, options);
  if (target == nullptr) {
    if (!find_role(name, column)) column = result_column(header, knowledge);
  } else if (const auto role = enum_named<Role>(split_brackets(*target).first); role && *role <= Role::ignore) {
    column.role = *role;
    column.unit = split_brackets(*target).second;
  } else {
    column = result_column(*target, knowledge);
  }
  const bool is_quantity = column.role == Role::age || column.role == Role::value;
  if (column.unit.empty() && (is_quantity || (target != nullptr && parse_unit(unit)))) column.unit = unit;
  column.header = header;
  return column;
}

}  // namespace noso::formats
