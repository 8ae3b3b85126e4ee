#include "consult/lab_checks.h"

#include <fmt/format.h>

#include <cmath>

#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "labs/identify.h"
#include "text/context.h"

namespace noso::consult {
namespace {

using inference::CaseFacts;
using knowledge::Cue;
using knowledge::Knowledge;

struct Meaning {
  std::optional<Flag> flag;
  bool is_denied = false;
  bool is_critical = false;
};

Meaning meaning_of(const std::string& interpretation, const Knowledge& knowledge) {
  const Passage passage{"", replace_all(interpretation, "_", " ")};
  text::MarkedText text = text::mark_up(passage, knowledge.language);
  text::mark_context(text, knowledge.language);
  Meaning meaning;
  for (std::size_t at = 0; at < text.tokens.size() && !meaning.flag; ++at) {
    meaning.is_critical |= text.tokens[at].text.starts_with("critical");
    if (text.is_any(at, {Cue::normal, Cue::negative})) meaning.flag = Flag::normal;
    if (text.is_any(at, {Cue::high, Cue::positive})) meaning.flag = Flag::high;
    if (text.is(at, Cue::low)) meaning.flag = Flag::low;
    meaning.is_denied = text.marks[at].status == Status::absent && !text.is(at, Cue::negative);
  }
  return meaning;
}

const labs::Result* result_named(const std::string& name, const CaseFacts& facts, const Knowledge& knowledge) {
  const std::string wanted = words::name_key(name);
  for (const labs::Result& result : facts.measurements.results()) {
    const LabValue& lab = result.shown;
    if (words::name_key(lab.test_name) == wanted || words::name_key(lab.name) == wanted)
      return facts.measurements.current(result.analyte);
  }
  for (const Id analyte : labs::identify({.test_name = name}, knowledge).analytes) {
    if (const labs::Result* result = facts.measurements.current(analyte)) return result;
  }
  return nullptr;
}

bool has_value(const LabValue& lab, double claimed) {
  const auto is_close = [&](std::optional<double> value) {
    return value && std::abs(*value - claimed) <= 0.02 * std::abs(*value);
  };
  return is_close(lab.value) || is_close(to_number(lab.value_as_given));
}

LabClaimCheck check_against(const labs::Result* result, const LabClaim& claim, const Knowledge& knowledge) {
  LabClaimCheck check{
      claim.claim.empty() ? fmt::format("{} is {}", claim.test_name, claim.interpretation) : claim.claim,
      claim.test_name, claim.interpretation};
  if (result == nullptr) {
    check.discrepancy = "the engine read no such result in the case";
    return check;
  }
  const LabValue& lab = result->shown;
  check.test_name = lab.test_name;
  check.engine_z_score = lab.z_score;
  check.engine_severity = lab.severity;
  const Meaning meaning = meaning_of(claim.interpretation, knowledge);
  if (!meaning.flag && !meaning.is_critical && !(claim.interpretation.empty() && claim.value)) {
    check.discrepancy = fmt::format("'{}' is none of low, normal, high and critical", claim.interpretation);
    return check;
  }
  const bool is_severe = lab.is_critical || lab.severity == Severity::critical;
  const bool holds = (!meaning.flag || meaning.flag == lab.flag) && (!meaning.is_critical || is_severe);
  check.consistent = holds != meaning.is_denied && (!claim.value || has_value(lab, *claim.value));
  if (!check.consistent) check.discrepancy = "the case has " + describe_lab(lab);
  return check;
}

}  // namespace

std::vector<LabClaimCheck> check_lab_claim(const LabClaim& claim, const CaseFacts& facts, const Knowledge& knowledge) {
  if (!claim.test_name.empty())
    return {check_against(result_named(claim.test_name, facts, knowledge), claim, knowledge)};
  std::vector<LabClaimCheck> checks;
  const CaseFacts said{claim.claim, knowledge};
  for (const labs::Result& result : said.measurements.results()) {
    if (result.shown.derived) continue;
    const LabClaim read{result.shown.test_name, result.shown.value ? "" : std::string{name_of(result.shown.flag)},
                        result.shown.value, claim.claim};
    checks.push_back(check_against(facts.measurements.current(result.analyte), read, knowledge));
  }
  for (const text::Mention& mention : said.reading.mentions) {
    const knowledge::FindingEntry& finding = knowledge.findings[mention.finding];
    if (mention.fit != text::Fit::whole || finding.analytes.size() != 1) continue;
    const std::string& key = knowledge.analytes[finding.analytes.front()].key;
    if (!finding.name.starts_with(key + " ")) continue;
    const std::string direction = (mention.status == Status::absent ? "not" : "") + finding.name.substr(key.size());
    checks.push_back(check_against(facts.measurements.current(finding.analytes.front()),
                                   {key, std::string{trim(direction)}, {}, claim.claim}, knowledge));
  }
  if (checks.empty()) checks.push_back({.claim = claim.claim, .discrepancy = "it names no test that the engine knows"});
  return checks;
}

std::string describe_lab(const LabValue& lab) {
  const std::string value =
      lab.value ? fmt::format("{}{} {}", lab.comparator.value_or(""), format_number(*lab.value), lab.unit)
                : lab.value_as_given;
  return fmt::format("{} {}: {}{}{}", lab.name, trim(value), name_of(lab.flag), lab.is_critical ? ", CRITICAL" : "",
                     lab.z_score && lab.flag != Flag::normal ? fmt::format(" (z {:.1f})", *lab.z_score) : "");
}

}  // namespace noso::consult
