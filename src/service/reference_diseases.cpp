#include <fmt/format.h>

#include <cmath>

#include "clinical/error.h"
#include "clinical/strings.h"
#include "inference/case_facts.h"
#include "inference/summary.h"
#include "inference/terms.h"
#include "service/catalog.h"
#include "service/reference.h"

namespace noso {
namespace {

using knowledge::Knowledge;

// The commonest first.
std::vector<std::string> key_findings_of(Id disease, bool from_labs, const Knowledge& knowledge) {
  std::vector<std::string> found;
  for (const DiseaseFinding& one : service::describe_disease(disease, knowledge).findings) {
    const bool is_lab = knowledge.findings[knowledge.finding_names.find(one.finding)].type == FindingType::lab;
    if (one.frequency && is_lab == from_labs)
      found.push_back(fmt::format("{} ({})", one.name, replace_all(one.relation, "_", " ")));
  }
  keep_first(found, 15);
  return found;
}

// By its key, or the most specific that a phrase states.
Id finding_meant(const std::string& phrase, const Knowledge& knowledge) {
  if (const Id id = knowledge.finding_names.find(phrase); id != no_id) return id;
  const inference::CaseFacts facts{replace_all(phrase, "_", " "), knowledge};
  std::vector<Id> stated;
  for (const inference::Observation& observation : facts.picture.observations) {
    if (observation.is_sure()) stated.push_back(observation.finding);
  }
  std::vector<std::string> keys;
  for (const Id id : stated) {
    if (std::ranges::none_of(stated, [&](Id other) { return other != id && knowledge.is_a(other, id); }))
      keys.push_back(knowledge.findings[id].name);
  }
  if (keys.size() == 1) return knowledge.finding_names.find(keys.front());
  if (!keys.empty()) throw InputError{fmt::format("'{}' states {}; name one", phrase, join(keys))};
  throw NotFound{fmt::format("unknown finding '{}'{}", phrase, did_you_mean(phrase, knowledge.finding_names.names()))};
}

std::optional<inference::Term> term_for(Id finding, Status status, Id disease, const Knowledge& knowledge) {
  inference::Picture picture;
  picture.observations.push_back({.finding = finding, .status = status, .origin = inference::Origin::measured});
  picture.statuses.resize(knowledge.findings.size());
  std::vector<std::uint8_t> wanted(knowledge.diseases.size());
  wanted[disease] = 1;
  const auto terms = inference::gather_terms(picture, wanted, knowledge, knowledge.weights);
  return terms.empty() ? std::nullopt : std::optional{terms.front()};
}

}  // namespace

DiseaseLabPattern Reference::disease_lab_pattern(std::string_view disease) const {
  const auto& patterns = knowledge_->patterns;
  auto pattern = std::ranges::find(patterns, disease, &knowledge::LabPattern::key);
  const Id id = pattern == patterns.end() ? knowledge_->disease_named(disease) : pattern->disease;
  if (pattern == patterns.end()) pattern = std::ranges::find(patterns, id, &knowledge::LabPattern::disease);
  DiseaseLabPattern found{.disease = knowledge_->diseases[id].key,
                          .name = knowledge_->diseases[id].name,
                          .key_labs = key_findings_of(id, true, *knowledge_)};
  if (pattern == patterns.end()) return found;
  found.description = pattern->description;
  found.collectively_abnormal = pattern->collectively_abnormal;
  for (const knowledge::SignaturePart& part : pattern->signature) {
    found.pattern.push_back({knowledge_->analytes[part.analyte].key,
                             part.typical_z > 0 ? ExpectedDirection::increased : ExpectedDirection::decreased,
                             part.typical_z, part.weight});
  }
  return found;
}

IllnessScript Reference::illness_script(std::string_view disease) const {
  const Id id = knowledge_->disease_named(disease);
  const knowledge::Disease& entry = knowledge_->diseases[id];
  return {entry.script,
          entry.key,
          entry.name,
          entry.category,
          entry.icd10,
          entry.importance,
          key_findings_of(id, false, *knowledge_),
          key_findings_of(id, true, *knowledge_)};
}

LikelihoodRatio Reference::likelihood_ratio(const std::string& finding, std::string_view disease) const {
  const Id disease_id = knowledge_->disease_named(disease);
  const Id finding_id = finding_meant(finding, *knowledge_);
  LikelihoodRatio ratio{knowledge_->findings[finding_id].name, knowledge_->diseases[disease_id].key};
  std::vector<std::string> sources;
  for (const Status status : {Status::present, Status::absent}) {
    const auto term = term_for(finding_id, status, disease_id, *knowledge_);
    if (!term) continue;
    const bool is_present = status == Status::present;
    std::optional<double>& value = is_present ? ratio.lr_positive : ratio.lr_negative;
    std::string source = "model-written estimate";
    if (const Id id = knowledge_->links[term->link].published; id != no_id && term->finding == finding_id) {
      const knowledge::Published& figures = knowledge_->published[id];
      value = is_present ? figures.lr_positive : figures.lr_negative;
      if (value) source = figures.citation();
    }
    if (!value) value = round_to_digits(std::exp(term->log_ratio), 2);
    add_once(sources, source);
  }
  ratio.source = sources.empty() ? "the knowledge base does not link them" : join(sources, "; for lr_negative: ");
  return ratio;
}

CriteriaCheck Reference::check_criteria(std::string_view disease, const Case& given) const {
  const Id id = knowledge_->disease_named(disease);
  const knowledge::Disease& entry = knowledge_->diseases[id];
  const inference::CaseFacts facts{given, UnitSystem::unknown, *knowledge_};
  CriteriaCheck check{
      .disease = entry.key, .description = entry.script.criteria, .not_read = facts.reading.unread_text};
  for (const UnreadLab& lab : facts.measurements.unread())
    check.not_read.push_back(fmt::format("{} {}: {}", lab.name_as_given, lab.value_as_given, lab.reason));
  for (const CriteriaResult& one :
       inference::check_criteria({&id, 1}, facts.picture, facts.measurements, *knowledge_)) {
    const auto settled = static_cast<double>(one.met.size() + one.unmet.size());
    check.criteria.push_back({one, settled / std::max(1.0, settled + static_cast<double>(one.unknown.size()))});
  }
  constexpr double typical = 0.3;
  for (const Id link_id : entry.links) {
    const knowledge::Link& link = knowledge_->links[link_id];
    if (link.kind != knowledge::LinkKind::listed || link.value < typical) continue;
    const std::optional<Status> status = facts.picture.statuses[link.finding];
    auto& otherwise = status == Status::absent ? check.typical_absent : check.typical_unknown;
    (status == Status::present ? check.typical_present : otherwise).push_back(knowledge_->findings[link.finding].label);
  }
  return check;
}

Case Reference::case_with(std::span<const std::string> findings, const PatientProfile& patient) const {
  Case given{.id = "1", .patient = patient};
  for (const std::string& finding : findings) {
    const Id id = knowledge_->finding_names.find(finding);
    given.patient.symptoms.push_back(id == no_id ? replace_all(finding, "_", " ") : knowledge_->findings[id].label);
  }
  return given;
}

}  // namespace noso
