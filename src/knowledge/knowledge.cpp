#include "knowledge/knowledge.h"

#include <fmt/format.h>

#include "clinical/error.h"
#include "clinical/strings.h"

namespace noso::knowledge {

std::string Published::citation() const {
  if (via.empty()) return source;
  return source.empty() ? fmt::format("second-hand from {}", via) : fmt::format("{}, second-hand from {}", source, via);
}

bool Knowledge::is_a(Id finding, Id general) const {
  return finding == general || contains(findings[finding].ancestors, general);
}

bool Knowledge::are_related(Id disease, Id other) const {
  const Id one = diseases[disease].finding;
  const Id two = diseases[other].finding;
  return is_a(one, two) || is_a(two, one) ||
         std::ranges::any_of(findings[one].parents, [&](Id parent) { return contains(findings[two].parents, parent); });
}

Id Knowledge::disease_named(std::string_view name) const {
  if (const Id id = disease_keys.find(name); id != no_id) return id;
  const std::string wanted = words::name_key(name);
  const auto is_wanted = [&](const std::string& other) { return words::name_key(other) == wanted; };
  for (Id id = 0; id < diseases.size(); ++id) {
    if (is_wanted(diseases[id].key) || is_wanted(diseases[id].name)) return id;
  }
  for (Id id = 0; id < diseases.size(); ++id) {
    if (std::ranges::any_of(diseases[id].synonyms, is_wanted)) return id;
  }
  std::vector<std::string> close = near_matches(replace_all(std::string{name}, " ", "_"), disease_keys.names());
  for (const Disease& disease : diseases) {
    if (!wanted.empty() && words::name_key(disease.name).find(wanted) != std::string::npos)
      add_once(close, disease.key);
  }
  keep_first(close, 8);
  throw NotFound{fmt::format("unknown disease '{}'; {}", name,
                             close.empty() ? "try 'noso kb search'" : "did you mean " + join(close) + "?")};
}

}  // namespace noso::knowledge
