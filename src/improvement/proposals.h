#pragma once

#include "clinical/lab_value.h"
#include "evaluation/run.h"
#include "formats/parsed_case.h"
#include "knowledge/knowledge.h"
#include "llm/models.h"

namespace noso {

enum class Band : std::uint8_t { nearly_always, usually, often, sometimes, rarely };
BOOST_DESCRIBE_ENUM(Band, nearly_always, usually, often, sometimes, rarely)

struct FindingChange {
  std::string finding;
  Band band = Band::often;
  std::string basis;  // What the cases showed
};
BOOST_DESCRIBE_STRUCT(FindingChange, (), (finding, band, basis))

// One edit: to the findings of one disease.
struct KnowledgeChange {
  std::string disease;
  std::string kind;  // missing, weak or overstated findings, or a model's
  std::vector<FindingChange> findings;
  std::string explanation;  // A model's
};
BOOST_DESCRIBE_STRUCT(KnowledgeChange, (), (disease, kind, findings, explanation))

namespace improvement {

struct Evidence {
  std::span<const formats::ParsedCase> cases;
  const evaluation::Run& run;  // On those cases
  const knowledge::Knowledge& knowledge;
  std::size_t least_cases = 2;  // That must agree on a change
  UnitSystem units = UnitSystem::unknown;
};

// The most promising change that `tried` does not have; none if no failure suggests one.
std::optional<KnowledgeChange> propose(const Evidence& evidence, std::span<const KnowledgeChange> tried,
                                       const Models& models);

}  // namespace improvement
}  // namespace noso
