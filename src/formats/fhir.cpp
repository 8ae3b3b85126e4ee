#include "formats/fhir.h"

#include <fmt/format.h>

#include <deque>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "clinical/timestamp.h"
#include "formats/fhir_observation.h"
#include "formats/fields.h"
#include "formats/json_reader.h"
#include "formats/ledger.h"
#include "formats/tally.h"

namespace noso::formats {
namespace {

namespace json = boost::json;
using fhir::concept_code;
using fhir::concept_text;
using fhir::text_of;

struct Resource {
  const json::value* body = nullptr;
  std::string type;
  std::string name;                  // Observation/12, or its place if it has no id
  std::string url;                   // As its Bundle has it
  const Resource* holder = nullptr;  // That contains it, or is the report or panel that lists it
  const Resource* container = nullptr;
  std::size_t bundle = 0;    // Alike for those of one Bundle, and rising through the file
  bool is_modified = false;  // By an extension that changes its meaning

  const json::value& operator[](std::string_view field) const { return member(*body, field); }
};

struct FhirChart {
  ParsedCase parsed;
  Ledger ledger;
  std::string birth_date;
  const Resource* patient = nullptr;
  std::vector<const Resource*> observations;
};

// "https://host/fhir/Patient/1" gives "Patient/1".
std::string relative(const std::string& url) {
  const std::size_t last = url.rfind('/');
  return last == std::string::npos || last == 0 ? url : url.substr(url.rfind('/', last - 1) + 1);
}

constexpr std::string_view modified_reason = "a modifierExtension changes its meaning";

// In any of its parts. A resource that it contains answers for itself.
bool has_modifier(const json::value& value) {
  if (const json::array* items = value.if_array()) return std::ranges::any_of(*items, has_modifier);
  const json::object* fields = value.if_object();
  return fields != nullptr && std::ranges::any_of(*fields, [](const json::key_value_pair& field) {
           if (field.key() == "modifierExtension") return !as_list(field.value()).empty();
           return field.key() != "contained" && has_modifier(field.value());
         });
}

bool are_two_people(const Resource& one, const Resource& other) {
  const auto sex = sex_from(text_of(*one.body, "gender"));
  const std::string born = text_of(*one.body, "birthDate");
  const std::string other_born = text_of(*other.body, "birthDate");
  return (sex && sex_from(text_of(*other.body, "gender")).value_or(*sex) != *sex) ||
         (!born.starts_with(other_born) && !other_born.starts_with(born));
}

// The last of one name, unless the referring resource's own Bundle has another person by that name.
Resource* meant_among(const std::vector<Resource*>& namesakes, const Resource& from) {
  const auto past =
      std::ranges::partition_point(namesakes, [&](const Resource* one) { return one->bundle <= from.bundle; });
  if (past == namesakes.begin()) return namesakes.back();
  Resource* own = *(past - 1);
  const bool is_meant = own->type == "Patient" && own->bundle == from.bundle && are_two_people(*own, *namesakes.back());
  return is_meant ? own : namesakes.back();
}

class FhirReader {
 public:
  explicit FhirReader(std::vector<std::string>& warnings) : warnings_{warnings} {}

  void add(const json::value& body, const std::string& place, const std::string& url = "",
           const Resource* container = nullptr) {
    const std::string type = text_of(body, "resourceType");
    if (type == "Bundle") {
      ++bundle_;
      add_bundle(body, place);
      ++bundle_;
      return;
    }
    names_.add(place.size());
    if (type.empty()) warnings_.push_back(place + ": it has no resourceType, and was not read");
    const std::string id = text_of(body, "id");
    const bool named = !id.empty() && container == nullptr;
    Resource& added =
        resources_.emplace_back(Resource{&body, type, named ? type + "/" + id : place, url, container, container});
    added.bundle = bundle_;
    added.is_modified = has_modifier(body);
    limits::check_size(std::max(added.name.size(), url.size()), limits::name_bytes, "the name of a resource");
    if (!url.empty()) by_name_[url].push_back(&added);
    by_name_[container == nullptr ? added.name : container->name + "#" + id].push_back(&added);
    for (const json::value& inner : as_list(added["contained"]))
      add(inner, added.name + "#" + text_of(inner, "id"), "", &added);
  }

  std::vector<ParsedCase> take() {
    for (const Resource& resource : resources_) link_results(resource);
    for (const Resource& resource : resources_) read(resource);
    if (!passed_over_.empty()) warnings_.push_back("resources not read: " + join(passed_over_));
    std::vector<ParsedCase> cases;
    for (FhirChart& chart : charts_) {
      read_observations(chart);
      if (!chart.parsed.error.empty()) chart.parsed.given = {chart.parsed.given.id};
      cases.push_back(std::move(chart.parsed));
    }
    return cases;
  }

 private:
  void add_bundle(const json::value& bundle, const std::string& place) {
    std::size_t position = 0;
    for (const json::value& entry : as_list(member(bundle, "entry"))) {
      const json::value& resource = member(entry, "resource");
      const std::string where = fmt::format("{} entry[{}]", place, position++);
      if (!resource.is_null()) add(resource, where, text_of(entry, "fullUrl"));
    }
    for (const json::value& link : as_list(member(bundle, "link"))) {
      if (text_of(link, "relation") == "next") add_once(warnings_, std::string{"the Bundle is one page of several"});
    }
  }

  // The reference as a whole address, where the referring resource has one to complete it from.
  static std::string address(const json::value& reference, const Resource& from) {
    std::string text = text_of(reference, "reference");
    text = text.substr(0, text.find("/_history/"));
    const Resource& outer = from.container == nullptr ? from : *from.container;
    if (text.starts_with('#')) return outer.name + text;
    if (text.empty() || text.find(':') != std::string::npos || !outer.url.starts_with("http")) return text;
    return outer.url.substr(0, outer.url.size() - relative(outer.url).size()) + text;
  }

  Resource* resolve(const json::value& reference, const Resource& from) {
    const std::string target = address(reference, from);
    if (const auto found = by_name_.find(target); found != by_name_.end()) return meant_among(found->second, from);
    const auto found = by_name_.find(relative(target));
    if (found == by_name_.end()) return nullptr;
    // The same id on another server is another resource.
    const bool elsewhere =
        found->second.back()->url.starts_with("http") && text_of(reference, "reference").starts_with("http");
    return elsewhere ? nullptr : meant_among(found->second, from);
  }

  void link_results(const Resource& resource) {
    if (resource.type != "DiagnosticReport" && resource.type != "Observation") return;
    std::size_t absent = 0;
    for (const json::value& reference : as_list(resource[resource.type == "Observation" ? "hasMember" : "result"])) {
      Resource* result = resolve(reference, resource);
      if (result == nullptr) ++absent;
      if (result != nullptr && !contains(holders(resource), result)) result->holder = &resource;
    }
    if (absent > 0)
      warnings_.push_back(fmt::format("{}: {} of its results are not in this file", resource.name, absent));
  }

  // It, then its panel, then its report.
  static std::vector<const Resource*> holders(const Resource& resource) {
    std::vector<const Resource*> chain;
    for (const Resource* at = &resource; at != nullptr; at = at->holder) chain.push_back(at);
    limits::check_count(chain.size(), limits::nesting, "panels within each other");
    return chain;
  }

  FhirChart& chart_named(const std::string& key, const std::string& id, const std::string& reference) {
    const auto [known, is_new] = charts_by_key_.try_emplace(key, charts_.size());
    if (!is_new) return charts_[known->second];
    ParsedCase& parsed = charts_.emplace_back().parsed;
    const std::size_t uses = ++uses_of_id_[id];
    parsed.given.id = uses == 1 ? id : fmt::format("{} ({})", id, uses);
    parsed.fhir_subject = reference;
    return charts_.back();
  }

  FhirChart& chart_of_patient(const Resource& patient) {
    const std::string id = text_of(*patient.body, "id");
    const std::string& key = patient.url.empty() ? patient.name : patient.url;
    const bool named = !id.empty() && patient.container == nullptr;
    return chart_named(key, id.empty() ? key : id, named ? patient.name : patient.url);
  }

  FhirChart& chart_of(const Resource& resource) {
    for (const Resource* at : holders(resource)) {
      const json::value& subject = (*at)["subject"];
      if (const Resource* patient = resolve(subject, *at)) return chart_of_patient(*patient);
      if (const std::string target = address(subject, *at); !target.empty())
        return chart_named(target, target.substr(target.find_last_of("/:") + 1), text_of(subject, "reference"));
      const json::value& identifier = member(subject, "identifier");
      const std::string name = identifier.is_null() ? text_of(subject, "display") : text_of(identifier, "value");
      if (!name.empty()) return chart_named(text_of(identifier, "system") + "|" + name, name, "");
    }
    // Nothing shows two reports without a subject to be of one person.
    const Resource& outermost = *holders(resource).back();
    return chart_named("?" + outermost.name, "unidentified " + outermost.name, "");
  }

  // Whether it would have been read but for a modifier, of which its case is then warned. Results are listed as unread.
  bool warns_of_modifier(const Resource& resource) {
    const bool is_drug = resource.type.starts_with("Medication") && !resource["subject"].is_null();
    const Resource* drug = is_drug ? resolve(resource["medicationReference"], resource) : nullptr;
    if (!resource.is_modified && (drug == nullptr || !drug->is_modified)) return false;
    const bool is_patient = resource.type == "Patient";
    if (!is_patient && !is_drug && resource.type != "Condition" && resource.type != "DiagnosticReport") return false;
    FhirChart& chart = is_patient ? chart_of_patient(resource) : chart_of(resource);
    chart.parsed.given.warnings.push_back(fmt::format("{} was not read: {}", resource.name, modified_reason));
    return true;
  }

  // Why it cannot be taken as a plain result of the patient's; empty if it can.
  static std::string doubt_about(const Resource& observation) {
    for (const Resource* at : holders(observation)) {
      if (at->is_modified) return std::string{modified_reason};
      for (const json::value& focus : as_list((*at)["focus"])) {
        const std::string target = address(focus, *at);
        if (target.empty() || target != address((*at)["subject"], *at))
          return "its focus is not the patient, so it may be of a fetus or a relative";
      }
    }
    return "";
  }

  void read(const Resource& resource) {
    if (warns_of_modifier(resource)) return;
    const std::string status = text_of(*resource.body, "status");
    if (resource.type == "Patient") {
      FhirChart& chart = chart_of_patient(resource);
      if (chart.patient != nullptr && are_two_people(*chart.patient, resource))
        chart.parsed.error = resource.name + " comes with two sexes or dates of birth, so it may be two people";
      chart.patient = &resource;
      chart.parsed.given.patient.sex = sex_from(text_of(*resource.body, "gender"));
      chart.birth_date = text_of(*resource.body, "birthDate");
    } else if (resource.type == "Observation") {
      chart_of(resource).observations.push_back(&resource);
    } else if (resource.type == "DiagnosticReport") {
      Case& given = chart_of(resource).parsed.given;
      const std::string conclusion = text_of(*resource.body, "conclusion");
      if (!conclusion.empty() && standing_from(status) != Standing::withdrawn)
        given.passages.push_back({resource.name, conclusion, Section::present});
    } else if (resource.type == "Condition") {
      read_condition(resource);
    } else if (resource.type.starts_with("Medication") && !resource["subject"].is_null()) {
      Case& given = chart_of(resource).parsed.given;
      const Resource* drug = resolve(resource["medicationReference"], resource);
      std::string name = concept_text(drug == nullptr ? resource["medicationCodeableConcept"] : (*drug)["code"]);
      if (name.empty()) name = text_of(resource["medicationReference"], "display");
      results_.add(name.size());
      const bool is_forbidden = text_of(*resource.body, "doNotPerform") == "yes";
      if (!name.empty() && !is_forbidden && (status == "active" || status == "in-progress" || status.empty()))
        add_to_list(given.patient.medications, name);
    } else if (resource.type != "Specimen" && resource.type != "Medication" && !resource.type.empty()) {
      add_to_list(passed_over_, resource.type);
    }
  }

  void read_condition(const Resource& condition) {
    Case& given = chart_of(condition).parsed.given;
    const std::string name = concept_text(condition["code"]);
    const std::string certainty = concept_code(condition["verificationStatus"]);
    const std::string course = concept_code(condition["clinicalStatus"]);
    const bool is_over = course == "resolved" || course == "inactive" || !condition["abatementDateTime"].is_null();
    if (name.empty() || certainty == "entered-in-error") return;
    if (certainty == "refuted") {
      given.passages.push_back({condition.name, name, Section::denied});
    } else if (certainty == "provisional" || certainty == "differential" || certainty == "unconfirmed") {
      given.passages.push_back({condition.name, "possible " + name, Section::present});
    } else if (is_over) {
      // In the list of history, an old pregnancy would count as today's.
      given.passages.push_back({condition.name, "history of " + name, Section::past});
    } else {
      add_to_list(given.patient.medical_history, name);
    }
  }

  LabEntry context_of(const Resource& observation, Standing& standing) {
    LabEntry common;
    common.field = observation.name;
    for (const Resource* at : holders(observation)) {
      if (standing_from(text_of(*at->body, "status")) == Standing::withdrawn) standing = Standing::withdrawn;
      if (common.collected_at.empty()) common.collected_at = fhir::effective_time(*at->body);
      if (at != &observation) common.panel += concept_text((*at)["code"]) + " ";
      const auto specimens = as_list((*at)["specimen"]);
      const Resource* specimen = specimens.size() == 1 ? resolve(specimens[0], *at) : nullptr;
      if (specimens.size() == 1) common.panel += text_of(specimens[0], "display") + " ";
      if (specimen != nullptr && common.specimen.empty()) common.specimen = concept_text((*specimen)["type"]);
    }
    if (common.collected_at.empty()) common.collected_at = text_of(*observation.body, "issued");
    return common;
  }

  void read_observations(FhirChart& chart) {
    Case& given = chart.parsed.given;
    // The age chooses among reference ranges, so it must come from the dates before the results are read.
    for (const Resource* observation : chart.observations) {
      Standing unused = Standing::final;
      contexts_.add(given.results.emplace_back(context_of(*observation, unused)));
    }
    set_age_from_birth(given, chart.birth_date);
    given.results.clear();
    const auto version = [](const Resource* one) { return parse_timestamp(text_of((*one)["meta"], "lastUpdated")); };
    if (std::ranges::all_of(chart.observations, [&](const Resource* one) { return version(one).has_value(); }))
      std::ranges::stable_sort(chart.observations, {}, version);
    std::map<std::string, std::vector<const Resource*>> versions;
    for (const Resource* observation : chart.observations) {
      auto& earlier = versions[observation->name];
      if (!earlier.empty() && *earlier.back()->body == *observation->body) continue;
      earlier.push_back(observation);
      limits::check_count(earlier.size(), limits::repeats, "versions of one resource");
    }
    for (const Resource* observation : chart.observations) {
      const auto& all = versions[observation->name];
      if (contains(all, observation))
        add_observation(chart, *observation, observation->url == all.back()->url && observation != all.back());
    }
    for (LabEntry& entry : chart.ledger.take()) add_result(given, std::move(entry));
  }

  void add_observation(FhirChart& chart, const Resource& observation, bool is_superseded) {
    Standing standing = standing_from(text_of(*observation.body, "status"));
    const LabEntry common = context_of(observation, standing);
    const std::string doubt = doubt_about(observation);
    for (LabEntry& entry : fhir::read_observation(*observation.body, common, chart.parsed.given.patient, results_)) {
      if (!doubt.empty()) entry.refusal = doubt;
      if (is_superseded) entry.refusal = "replaced by a later version";
      // A resource entered in error is often there beside its replacement, and says nothing against it.
      const std::string key =
          standing == Standing::withdrawn || is_superseded || !doubt.empty()
              ? observation.name + "|old"
              : fmt::format("{}|{}|{}|{}", entry.loinc_code, entry.test_name, entry.specimen, entry.collected_at);
      chart.ledger.add(std::move(entry), standing, key, 0);
    }
  }

  std::vector<std::string>& warnings_;
  Tally names_ = Tally::of_file();
  Tally contexts_ = Tally::of_file();
  Tally results_ = Tally::of_file();
  std::vector<std::string> passed_over_;
  std::deque<Resource> resources_;
  std::map<std::string, std::vector<Resource*>> by_name_;
  std::deque<FhirChart> charts_;
  std::map<std::string, std::size_t> charts_by_key_;
  std::map<std::string, std::size_t> uses_of_id_;
  std::size_t bundle_ = 0;
};

}  // namespace

bool is_fhir(const Record& record) {
  return record.is_json && record.text.find("\"resourceType\"") != std::string::npos;
}

std::vector<ParsedCase> read_fhir(std::span<const Record> records, std::vector<std::string>& warnings) {
  std::deque<json::value> bodies;
  std::vector<ParsedCase> failed;
  FhirReader reader{warnings};
  std::size_t last_line = 0;
  std::size_t on_line = 0;
  for (const Record& record : records) {
    // A resource with no id is known by its place, and a list may have many on one line.
    on_line = record.line == last_line ? on_line + 1 : 1;
    last_line = record.line;
    std::string place = fmt::format("line {}", record.line);
    if (on_line > 1) place += fmt::format(" ({})", on_line);
    try {
      reader.add(bodies.emplace_back(parse_json(record)), place);
    } catch (const limits::Exceeded&) {
      throw;
    } catch (const InputError& error) {
      ParsedCase& parsed = failed.emplace_back();
      parsed.given.id = fmt::format("line {}", record.line);
      parsed.error = error.what();
      parsed.is_malformed = true;
    }
  }
  std::vector<ParsedCase> cases = reader.take();
  cases.insert(cases.end(), failed.begin(), failed.end());
  if (cases.empty())
    throw InputError{"it holds no Patient, Observation, DiagnosticReport, Condition or medication of a patient"};
  return cases;
}

}  // namespace noso::formats
