#include <fmt/format.h>

#include "clinical/enum_names.h"
#include "clinical/error.h"
#include "clinical/strings.h"
#include "inference/case_facts.h"
#include "labs/identify.h"
#include "service/catalog.h"
#include "service/reference.h"

namespace noso {

LabIdentity Reference::identify_lab_test(const std::string& name_or_code) const {
  std::vector<Id> found = labs::identify({.test_name = name_or_code, .loinc_code = name_or_code}, *knowledge_).analytes;
  LabIdentity identity{!found.empty()};
  if (found.empty()) {
    for (const SearchHit& hit : service::search_knowledge(name_or_code, *knowledge_)) {
      if (hit.kind == "analyte") found.push_back(knowledge_->analyte_keys.find(hit.key));
    }
    const std::string close = labs::closest_analyte(name_or_code, "", *knowledge_);
    if (!close.empty()) add_once(found, knowledge_->analyte_keys.find(close));
    keep_first(found, 5);
  }
  if (found.empty()) throw NotFound{fmt::format("unknown test '{}'", name_or_code)};
  for (const Id id : found) {
    const knowledge::Analyte& analyte = knowledge_->analytes[id];
    identity.tests.push_back({analyte.key, analyte.name, analyte.specimen, analyte.unit, analyte.loinc_codes});
  }
  return identity;
}

LabRange Reference::lookup_reference_range(const std::string& test_name, const PatientProfile& patient) const {
  const LabIdentity identity = identify_lab_test(test_name);
  std::vector<std::string> keys;
  for (const LabTest& test : identity.tests) keys.push_back(test.test_name);
  if (!identity.exact) throw NotFound{fmt::format("unknown test '{}'; did you mean {}?", test_name, join(keys))};
  if (keys.size() > 1) throw InputError{fmt::format("'{}' may be {}; name one", test_name, join(keys, " or "))};
  const knowledge::Analyte& analyte = knowledge_->analytes[knowledge_->analyte_keys.find(keys.front())];
  const knowledge::Limits range = analyte.range_for(patient);
  return {analyte.key, analyte.name,         analyte.unit,          range.low,
          range.high,  analyte.critical.low, analyte.critical.high, analyte.qualitative};
}

ExplainedLab Reference::explain_lab_value(const LabEntry& entry, const PatientProfile& patient) const {
  const inference::CaseFacts facts{Case{.patient = patient, .results = {entry}}, UnitSystem::unknown, *knowledge_};
  const auto& results = facts.measurements.results();
  const auto own = std::ranges::find(results, false, [](const labs::Result& one) { return one.shown.derived; });
  if (own == results.end()) {
    const auto& unread = facts.measurements.unread();
    throw InputError{
        fmt::format("{}: {}", entry.test_name, unread.empty() ? "it has no value" : unread.front().reason)};
  }
  ExplainedLab explained{own->shown};
  explained.interpretation =
      fmt::format("{} is {}{}", explained.name, explained.is_critical ? "critically " : "", name_of(explained.flag));
  for (const inference::Observation& observation : facts.picture.observations) {
    const knowledge::FindingEntry& finding = knowledge_->findings[observation.finding];
    if (observation.is_sure() && contains(finding.analytes, own->analyte)) explained.findings.push_back(finding.label);
  }
  return explained;
}

}  // namespace noso
