#include "knowledge/compile.h"

#include <fmt/format.h>

#include "clinical/members.h"
#include "clinical/strings.h"
#include "knowledge/compilation.h"

namespace noso::knowledge {
namespace {

void compile_weights(Compilation& compilation) {
  for (const Node& entry : compilation.section("weights").items) {
    bool known = false;
    for_each_member(compilation.knowledge.weights, [&](std::string_view name, double& weight) {
      if (name != entry.key) return;
      known = true;
      weight = compilation.number(entry, -100, 100).value_or(weight);
    });
    if (!known) compilation.fault(entry, fmt::format("unknown weight '{}'", entry.key));
  }
}

}  // namespace

Compiled compile(const Source& source) {
  Compilation compilation{source};
  compilation.faults = source.faults;
  compilation.check_keys(source.sections, {},
                         {"tests", "analytes", "findings", "diseases", "families", "published", "patterns", "ratios",
                          "criteria", "words", "cues", "headings", "specimens", "specimen_fields", "numbers", "periods",
                          "weights", "populations", "risk_models"});
  for (const auto pass :
       {compile_weights, compile_tests, compile_analytes, compile_findings, compile_diseases, compile_links,
        compile_formulas, compile_risk_models, compile_lexicon, compile_wordings, compile_overlaps}) {
    pass(compilation);
  }
  sort_unique(compilation.faults);
  return {std::move(compilation.knowledge), std::move(compilation.faults)};
}

Compiled compile_over(const Source& source, const Knowledge& base, Id first_file) {
  const bool models_only = std::ranges::all_of(source.sections.items, [&](const Node& section) {
    return section.key == "populations" || section.key == "risk_models" ||
           std::ranges::none_of(section.items, [&](const Node& entry) { return entry.file >= first_file; });
  });
  if (!models_only) return compile(source);
  Compilation compilation{source};
  compilation.faults = source.faults;
  compilation.knowledge = base;
  compile_risk_models(compilation);
  return {std::move(compilation.knowledge), std::move(compilation.faults)};
}

}  // namespace noso::knowledge
