#include "workup/guidance.h"

#include <fmt/format.h>

#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "inference/summary.h"

namespace noso::workup {

std::string guidance_on(Id disease, const Assessment& all, const knowledge::Knowledge& knowledge) {
  const knowledge::Script& script = knowledge.diseases[disease].script;
  std::vector<std::string> lines{script.criteria};
  for (const CriteriaResult& one :
       inference::check_criteria({&disease, 1}, all.facts.picture, all.facts.measurements, knowledge)) {
    lines.push_back(fmt::format("{}: {}, with {} of {} points.{}", one.name, name_of(one.verdict), one.points,
                                one.points_needed,
                                one.verdict == Verdict::unknown ? " Unknown: " + join(one.unknown, "; ") : ""));
  }
  if (!script.cant_miss_features.empty()) lines.push_back("Warning signs: " + join(script.cant_miss_features, "; "));
  if (!script.management.empty()) lines.push_back("Usual management: " + script.management);
  std::erase(lines, "");
  return join(lines, "\n");
}

std::string without_doses(const std::string& management) {
  constexpr auto units = std::to_array<std::string_view>(
      {"mg", "g", "mcg", "ug", "ml", "l", "units", "unit", "iu", "meq", "mmol", "grams", "milligrams"});
  const std::vector<words::Token> tokens = words::tokenize(management);
  std::string kept;
  std::size_t done = 0;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    if (tokens[at].kind != words::TokenKind::number || !contains(units, tokens[at + 1].text)) continue;
    const bool is_range = at >= 2 && tokens[at - 1].text == "-" && tokens[at - 2].kind == words::TokenKind::number;
    kept += management.substr(done, tokens[is_range ? at - 2 : at].begin - done) + "[dose]";
    done = tokens[at + 1].end;
  }
  return kept + management.substr(done);
}

}  // namespace noso::workup
