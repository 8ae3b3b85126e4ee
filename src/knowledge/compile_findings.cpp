#include <fmt/format.h>

#include <set>

#include "clinical/strings.h"
#include "knowledge/compilation.h"

namespace noso::knowledge {
namespace {

constexpr std::array rates{1.0 / 7, 1.0 / 25, 1.0 / 100, 1.0 / 700, 1.0 / 5000};
constexpr std::string_view family_prefix = "family ";

FindingType type_revealed_by(TestKind kind) {
  switch (kind) {
    case TestKind::symptom: return FindingType::symptom;
    case TestKind::history:
    case TestKind::medication: return FindingType::history;
    case TestKind::exam: return FindingType::sign;
    case TestKind::lab: return FindingType::lab;
    default: return FindingType::imaging;
  }
}

Id declare(Knowledge& knowledge, std::string name, std::string label) {
  FindingEntry finding;
  finding.name = std::move(name);
  finding.label = std::move(label);
  knowledge.findings.push_back(std::move(finding));
  return next_id(knowledge.findings) - 1;
}

void add_wording(Compilation& compilation, Id finding, const std::string& wording, const Node& at) {
  add_once(compilation.knowledge.findings[finding].wordings, wording);
  compilation.wordings.push_back({wording, finding, WordingRole::finding, &at});
}

void add_wordings(Compilation& compilation, Id finding, const Node& list) {
  for (const std::string& wording : compilation.texts(list)) add_wording(compilation, finding, wording, list);
}

Id declare_side(Compilation& compilation, Id analyte_id, std::string_view side, const Node& written) {
  Knowledge& knowledge = compilation.knowledge;
  const Analyte& analyte = knowledge.analytes[analyte_id];
  const bool positive = analyte.qualitative && side == "high";
  std::string name = analyte.name;
  // An antibody's name may be a person's.
  if (name.size() > 1 && is_lower(name[1]) && name.find("antibod") == std::string::npos)
    name.replace(0, 1, lower(name.substr(0, 1)));
  const Id id = declare(knowledge, fmt::format("{} {}", analyte.key, side),
                        fmt::format("{} {}", positive ? "positive" : side, name));
  compilation.check_keys(written, {}, {"rate", "wordings"});
  FindingEntry& finding = knowledge.findings[id];
  finding.type = FindingType::lab;
  finding.tests = {analyte.test};
  finding.analytes = {analyte_id};
  finding.rate = compilation.band(written["rate"], rates);
  knowledge.finding_names.add(finding.name, id);
  if (side == "high") knowledge.finding_names.add(analyte.key + " positive", id);
  add_wordings(compilation, id, written["wordings"]);
  return id;
}

void declare_lab_findings(Compilation& compilation) {
  Knowledge& knowledge = compilation.knowledge;
  const auto& entries = compilation.section("analytes").items;
  for (Id id = 0; id < entries.size(); ++id) {
    Analyte& analyte = knowledge.analytes[id];
    if (analyte.specimen == Specimen::vital) continue;
    analyte.low_finding = declare_side(compilation, id, "low", entries[id]["low"]);
    analyte.high_finding = declare_side(compilation, id, "high", entries[id]["high"]);
    knowledge.findings[analyte.low_finding].opposite = analyte.high_finding;
    knowledge.findings[analyte.high_finding].opposite = analyte.low_finding;
  }
}

void declare_condition(Compilation& compilation, const Node& entry) {
  Knowledge& knowledge = compilation.knowledge;
  const Id id = declare(knowledge, entry.key, compilation.text(entry["name"]));
  knowledge.findings[id].type = FindingType::history;
  knowledge.findings[id].is_condition = true;
  knowledge.findings[id].rate = 0;
  knowledge.finding_names.add(entry.key, id);
  compilation.conditions.add(entry.key, id);
  std::vector<std::string> names = compilation.texts(entry["synonyms"]);
  knowledge.findings[id].synonyms = names;
  std::erase_if(names, [](const std::string& synonym) { return synonym.size() <= 3; });
  names.insert(names.begin(), entry["name"].text);
  // A slash in a name offers no alternatives.
  for (const std::string& name : names) add_wording(compilation, id, replace_all(name, "/", " "), entry);
  add_wordings(compilation, id, entry["wordings"]);
}

void collect_family_names(const Node& node, std::set<std::string>& names) {
  for (const std::string& text : {node.key, node.text}) {
    if (text.starts_with(family_prefix)) names.insert(text);
  }
  if (node.text.find("has(") != std::string::npos) {
    for (const std::string_view part : split(node.text, '"')) {
      if (part.starts_with(family_prefix)) names.emplace(part);
    }
  }
  for (const Node& item : node.items) collect_family_names(item, names);
}

void declare_family_findings(Compilation& compilation) {
  Knowledge& knowledge = compilation.knowledge;
  std::set<std::string> names;
  for (const auto* section : {"findings", "diseases", "published", "criteria"}) {
    collect_family_names(compilation.section(section), names);
  }
  const NameIndex own = knowledge.finding_names;
  for (const std::string& name : names) {
    const Id base = own.find(name.substr(family_prefix.size()));
    if (base == no_id || own.find(name) != no_id) continue;
    const Id id = declare(knowledge, name, "family history of " + knowledge.findings[base].label);
    knowledge.findings[id].type = FindingType::history;
    knowledge.findings[base].in_family = id;
    knowledge.finding_names.add(name, id);
  }
  knowledge.finding_names.seal();
}

RuledFinding as_ruled(Id id, const FindingEntry& finding) {
  RuledFinding ruled{id};
  bool asks_of_patient = false;
  const Interval unmeasured = finding.rule.evaluate([&](const Instruction& question) {
    ruled.asks_for_finding |= question.operation == Operation::has;
    asks_of_patient |= question.subject == no_id;
    return question.unanswered();
  });
  const bool is_decided = unmeasured.is_true() || unmeasured.is_false();
  if (finding.analytes.size() == 1 && !is_decided && !ruled.asks_for_finding && !asks_of_patient)
    ruled.needed_analyte = finding.analytes.front();
  return ruled;
}

void define(Compilation& compilation, Id id, const Node& entry) {
  compilation.check_keys(entry, {"rate"}, {"by", "is", "wordings", "denials", "when", "explains", "modifier"});
  Knowledge& knowledge = compilation.knowledge;
  FindingEntry& finding = knowledge.findings[id];
  if (!entry["by"].given() && !entry["is"].given()) {
    compilation.fault(entry, fmt::format("'{}' needs 'by' or 'is'", entry.key));
  }
  finding.tests = compilation.resolve_all(entry["by"], knowledge.test_keys, "test");
  finding.parents = compilation.resolve_all(entry["is"], knowledge.finding_names, "finding");
  finding.explains = compilation.resolve_all(entry["explains"], knowledge.finding_names, "finding");
  finding.rate = compilation.band(entry["rate"], rates);
  finding.is_modifier = compilation.flag(entry["modifier"]);
  finding.rule = compilation.expression(entry["when"]);
  finding.analytes = finding.rule.analytes();
  if (!finding.rule.program.empty()) knowledge.ruled_findings.push_back(as_ruled(id, finding));
  add_wording(compilation, id, replace_all(entry.key, "/", " "), entry);
  add_wordings(compilation, id, entry["wordings"]);
  for (const std::string& denial : compilation.texts(entry["denials"])) {
    compilation.wordings.push_back({denial, id, WordingRole::denial, &entry});
  }
}

void find_ancestors(Compilation& compilation, Id id, const Node& at) {
  auto& findings = compilation.knowledge.findings;
  std::vector<Id> ancestors = findings[id].parents;
  for (std::size_t next = 0; next < ancestors.size(); ++next) {
    for (const Id parent : findings[ancestors[next]].parents) add_once(ancestors, parent);
  }
  if (std::erase(ancestors, id) > 0) compilation.fault(at, fmt::format("'{}' is a kind of itself", at.key));
  findings[id].ancestors = std::move(ancestors);
}

void inherit(Knowledge& knowledge, FindingEntry& finding) {
  for (const Id ancestor : finding.ancestors) {
    const FindingEntry& above = knowledge.findings[ancestor];
    if (finding.tests.empty() && !finding.is_condition) finding.tests = above.tests;
    if (finding.analytes.empty() && above.opposite != no_id) finding.analytes = above.analytes;
    for (const Id explained : above.explains) add_once(finding.explains, explained);
    const Id in_family = finding.in_family;
    if (in_family != no_id && above.in_family != no_id) {
      knowledge.findings[in_family].ancestors.push_back(above.in_family);
    }
  }
  if (!finding.tests.empty()) finding.type = type_revealed_by(knowledge.tests[finding.tests.front()].kind);
}

}  // namespace

void compile_findings(Compilation& compilation) {
  Knowledge& knowledge = compilation.knowledge;
  const auto& entries = compilation.section("findings").items;
  // These come first, so that a name which is also a disease's key means the finding.
  for (const Node& entry : entries) knowledge.finding_names.add(entry.key, declare(knowledge, entry.key, entry.key));
  declare_lab_findings(compilation);
  const Id first_condition = next_id(knowledge.findings);
  std::vector<const Node*> conditions;
  for (const auto* section : {"families", "diseases"}) {
    for (const Node& entry : compilation.section(section).items) conditions.push_back(&entry);
  }
  for (const Node* entry : conditions) declare_condition(compilation, *entry);
  compilation.conditions.seal();
  knowledge.finding_names.seal();
  declare_family_findings(compilation);

  for (Id id = 0; id < entries.size(); ++id) define(compilation, id, entries[id]);
  for (Id i = 0; i < conditions.size(); ++i) {
    knowledge.findings[first_condition + i].parents =
        compilation.resolve_all((*conditions[i])["parents"], compilation.conditions, "disease or family");
  }
  for (Id id = 0; id < entries.size(); ++id) find_ancestors(compilation, id, entries[id]);
  for (Id i = 0; i < conditions.size(); ++i) find_ancestors(compilation, first_condition + i, *conditions[i]);
  for (Id id = 0; id < knowledge.findings.size(); ++id) {
    FindingEntry& finding = knowledge.findings[id];
    inherit(knowledge, finding);
    if (!finding.tests.empty()) knowledge.tests[finding.tests.front()].reveals.push_back(id);
  }
}

}  // namespace noso::knowledge
