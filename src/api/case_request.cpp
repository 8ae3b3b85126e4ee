#include "api/case_request.h"

#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <sstream>

#include "api/base64.h"
#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "serial/schema.h"
#include "service/one_case.h"

namespace noso::api {
namespace {

std::string bytes_of(const GivenFile& file) {
  if (file.text.has_value() == file.base64.has_value()) throw InputError{"file: give either 'text' or 'base64'"};
  if (file.text) return *file.text;
  auto bytes = from_base64(*file.base64);
  if (!bytes) throw InputError{"file.base64: it is not base64"};
  return std::move(*bytes);
}

}  // namespace

void CaseRequest::open(const Engine& engine, const std::function<void(formats::RecordReader&)>& use) const {
  if (is_empty()) throw InputError{"there is no case; give 'text', other fields of a case, or a 'file'"};
  if (file && !written.empty())
    throw InputError{fmt::format("'{}' is unknown beside a 'file'", std::string_view{written.begin()->key()})};
  std::istringstream input{file ? bytes_of(*file) : boost::json::serialize(written)};
  use(*engine.open(input, file ? file->name : "request", {map, sheet, date_order, decimal, units}));
}

formats::ParsedCase CaseRequest::only_case(const Engine& engine) const {
  formats::ParsedCase parsed;
  open(engine, [&](formats::RecordReader& reader) {
    parsed = service::pick_case([&] { return reader.next(); }, reader.file(), case_id, "'case_id'");
    append_all(parsed.given.warnings, reader.take_warnings());
  });
  append_all(parsed.given.corrections, corrections);
  return parsed;
}

void add_case_fields(boost::json::object& schema) {
  boost::json::object fields = boost::json::parse(R"({
    "id": {"type": "string"},
    "text": {"type": "string", "description": "A clinical note. It may hold labs and vital signs."},
    "lab_panels": {"type": "array", "items": {"type": "object", "properties": {
      "collected_at": {"type": "string"},
      "values": {"type": "array", "items": {"type": "object", "required": ["test_name", "value"], "properties": {
        "test_name": {"type": "string"}, "value": {"anyOf": [{"type": "number"}, {"type": "string"}, {"type": "null"}]},
        "unit": {"type": "string"}, "loinc_code": {"type": "string"},
        "reference_low": {"type": "number"}, "reference_high": {"type": "number"}}}}}}},
    "vitals": {"type": "object", "additionalProperties": {"anyOf": [{"type": "number"}, {"type": "string"}]},
      "description": "Such as temperature, heart_rate, blood_pressure_systolic and oxygen_saturation."}
  })")
                                   .as_object();
  const boost::json::object profile = serial::schema_of<PatientProfile>(serial::Members::optional);
  for (const auto* more : {&profile, static_cast<const boost::json::object*>(&schema)}) {
    for (const auto& [name, field] : more->at("properties").as_object()) fields[name] = field;
  }
  schema["properties"] = std::move(fields);
  // A chart, a FHIR resource and labels may stand here too.
  schema.erase("additionalProperties");
}

std::vector<ModelChoice> offered_models(const ModelSettings& settings) {
  std::vector<ModelChoice> offered;
  const auto offer = [&](const ModelChoice& choice) {
    if (choice.provider == Provider::none || std::ranges::count(offered, choice.provider, &ModelChoice::provider) > 0)
      return;
    const ModelSettings alone{.main = choice, .providers = settings.providers};
    offered.push_back(alone.choice_for(AgentRole::coder));
  };
  offer(settings.main);
  // A provider that names no model of its own is offered with a role's.
  for (const auto& [provider, own] : settings.providers) {
    if (!own.model.empty()) offer({provider});
  }
  for (const auto& [role, choice] : settings.roles) offer(choice);
  for (const auto& [provider, unused] : settings.providers) offer({provider});
  return offered;
}

Models ModelRequest::open_for(const Call& call, const Keyed<ModelChoice>& earlier) const {
  ModelSettings settings = call.models == nullptr ? call.host.models() : *call.models;
  const std::vector<ModelChoice> offered = offered_models(settings);
  const auto offer_of = [&](Provider wanted) {
    const auto found = std::ranges::find(offered, wanted, &ModelChoice::provider);
    if (found == offered.end() && wanted != Provider::none && call.models == nullptr)
      throw InputError{
          fmt::format("provider: the server is not set up for {}; start it with --provider, or add "
                      "[providers.{}] to its settings",
                      name_of(wanted), name_of(wanted))};
    return found == offered.end() ? ModelChoice{wanted} : *found;
  };
  if (provider) {
    settings.main = offer_of(*provider);
    settings.roles.clear();
  }
  for (const auto& [name, kept] : earlier) {
    const auto role = enum_named<AgentRole>(name);
    if (provider || !role) continue;
    // The address is always the host's.
    ModelChoice choice = settings.choice_for(*role);
    if (choice.provider != kept.provider) choice = offer_of(kept.provider);
    choice.model = model.empty() || kept.provider == Provider::none ? kept.model : model;
    choice.temperature = temperature ? temperature : kept.temperature;
    settings.roles[*role] = std::move(choice);
  }
  if (settings.main.provider == Provider::none && !model.empty()) throw InputError{"'model' needs a 'provider'"};
  if (temperature && (*temperature < 0 || *temperature > 2)) throw InputError{"temperature: expected 0 to 2"};
  if (!model.empty()) settings.main.model = model;
  if (temperature) settings.main.temperature = temperature;
  return open_models(std::move(settings), call.cancellation);
}

}  // namespace noso::api
