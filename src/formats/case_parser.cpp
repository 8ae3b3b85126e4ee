#include "formats/case_parser.h"

#include <fmt/format.h>

#include <boost/json/parser.hpp>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "formats/chart.h"
#include "formats/json_pieces.h"
#include "formats/json_reader.h"
#include "formats/profile.h"
#include "formats/tally.h"

namespace noso::formats {
namespace {

namespace json = boost::json;

void add_texts(const json::value* value, std::vector<std::string>& texts) {
  if (value == nullptr) return;
  if (value->is_string() && !value->get_string().empty()) texts.emplace_back(value->get_string());
  if (!value->is_array()) return;
  for (const json::value& item : value->get_array()) add_texts(&item, texts);
}

Labels read_labels(const json::object& object) {
  Labels labels;
  for (const auto* key : {"diagnosis", "expected_diagnosis", "Correct_Diagnosis"})
    add_texts(object.if_contains(key), labels.diagnoses);
  if (const json::value* chart = object.if_contains("OSCE_Examination"); chart != nullptr && chart->is_object()) {
    add_texts(chart->get_object().if_contains("Correct_Diagnosis"), labels.diagnoses);
  }
  add_texts(object.if_contains("expected_patterns"), labels.patterns);
  if (const json::value* codes = object.if_contains("codes"); codes != nullptr && !codes->is_null()) {
    std::vector<std::string> lists;
    add_texts(codes, lists);
    labels.codes = codes_in(lists);
  }
  for (const auto& [key, text] : {std::pair{"expected_procedures", &labels.procedures},
                                  {"expected_discharge_diagnoses", &labels.discharge_diagnoses}}) {
    std::vector<std::string> lines;
    add_texts(object.if_contains(key), lines);
    *text = join(lines, "\n");
  }
  const json::value* healthy = object.if_contains("expected_healthy");
  labels.healthy = healthy != nullptr && *healthy == json::value(true);
  return labels;
}

// Rewrites each date that `order` reads otherwise than it would be read alone.
void settle_dates(Case& given, DateOrder order) {
  if (order == DateOrder::unknown) return;
  for (LabEntry& entry : given.results) {
    const auto hours = parse_timestamp(entry.collected_at, order);
    if (hours && hours != parse_timestamp(entry.collected_at)) entry.collected_at = format_timestamp(*hours);
  }
}

// A case that is too large to be parsed still fails under its own id.
void name_unparsed(std::string_view text, Case& given) {
  const std::string start{after_key(text, R"("id")")};
  json::parser parser;
  json::error_code error;
  parser.write_some(start.data(), start.size(), error);
  if (error) return;
  if (const std::string id = scalar_text(parser.release()); !id.empty()) given.id = id;
}

void read_record(const Record& record, ParsedCase& parsed) {
  if (record.gathered) {
    parsed = *record.gathered;
    return;
  }
  parsed.given.id = std::to_string(record.number);
  if (!record.is_json) {
    parsed.given.passages.push_back({"text", record.text, Section::present});
    return;
  }
  const std::string place = fmt::format("{}:{}", record.file, record.line);
  if (record.text.size() > limits::case_bytes) name_unparsed(record.text, parsed.given);
  limits::check_size(record.text.size(), limits::case_bytes, "the case");
  try {
    parsed.is_malformed = true;
    const json::value value = parse_json(record);
    parsed.is_malformed = false;
    const json::object* object = value.if_object();
    if (object == nullptr) throw InputError{place + ": a case must be a JSON object"};
    if (const json::value* id = object->if_contains("id"); id != nullptr && !scalar_text(*id).empty())
      parsed.given.id = scalar_text(*id);
    if (object->contains("resourceType"))
      throw InputError{place + ": FHIR cannot share a file with other kinds of case"};
    parsed.labels = read_labels(*object);
    if (!read_profile(*object, parsed.given)) {
      throw InputError{fmt::format("{}: it has no field of a case, such as 'text' or 'lab_panels'{}{}", place,
                                   parsed.given.warnings.empty() ? "" : "; ", join(parsed.given.warnings, "; "))};
    }
    settle_dates(parsed.given, record.date_order);
  } catch (const limits::Exceeded&) {
    throw;
  } catch (const InputError& error) {
    parsed.error = error.what();
  }
}

}  // namespace

ParsedCase parse_case(const Record& record) {
  ParsedCase parsed;
  try {
    read_record(record, parsed);
    check_limits(parsed.given);
  } catch (const limits::Exceeded& excess) {
    parsed.given = {parsed.given.id};
    parsed.error = record.line == 0 ? fmt::format("{}: case {}: {}", record.file, parsed.given.id, excess.what())
                                    : fmt::format("{}:{}: {}", record.file, record.line, excess.what());
  }
  return parsed;
}

}  // namespace noso::formats
