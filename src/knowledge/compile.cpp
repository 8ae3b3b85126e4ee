#include "knowledge/compile.h"

#include <fmt/format.h>

#include "clinical/members.h"
#include "clinical/strings.h"
#include "knowledge/compilation.h"

namespace noso::knowledge {
namespace {

constexpr auto coding_sections = std::to_array<std::string_view>(
    {"terms", "tumor_sites", "tumor_types", "substances", "long_term_drugs", "histories", "spellings", "abbreviations",
     "implications", "code_words", "code_classes", "code_cues", "scales", "guidelines"});

bool is_changed(const Node& section, Id first_file) {
  return std::ranges::any_of(section.items, [&](const Node& entry) { return entry.file >= first_file; });
}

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
  std::vector<std::string> known{
      "tests",    "analytes",    "findings",    "diseases", "families",    "published",       "patterns",   "ratios",
      "criteria", "words",       "cues",        "headings", "specimens",   "specimen_fields", "numbers",    "periods",
      "weights",  "populations", "risk_models", "orders",   "order_words", "pathologies",     "precautions"};
  known.insert(known.end(), coding_sections.begin(), coding_sections.end());
  for (const Node& section : source.sections.items) {
    if (!contains(known, section.key))
      compilation.fault(section, fmt::format("unknown key '{}'{}", section.key, did_you_mean(section.key, known)));
  }
  for (const auto pass : {compile_weights, compile_tests, compile_analytes, compile_findings, compile_diseases,
                          compile_links, compile_occurrences, compile_formulas, compile_risk_models, compile_workup,
                          compile_lexicon, compile_wordings, compile_overlaps}) {
    pass(compilation);
  }
  sort_unique(compilation.faults);
  return {std::move(compilation.knowledge), std::move(compilation.faults)};
}

Compiled compile_over(const Source& source, const Knowledge& base, Id first_file) {
  const bool models_only = std::ranges::all_of(source.sections.items, [&](const Node& section) {
    return section.key == "populations" || section.key == "risk_models" || contains(coding_sections, section.key) ||
           !is_changed(section, first_file);
  });
  if (!models_only) return compile(source);
  Compilation compilation{source};
  compilation.faults = source.faults;
  compilation.knowledge = base;
  compile_risk_models(compilation);
  return {std::move(compilation.knowledge), std::move(compilation.faults)};
}

bool changes_coding(const Source& source, Id first_file) {
  return std::ranges::any_of(coding_sections,
                             [&](std::string_view name) { return is_changed(source.sections[name], first_file); });
}

}  // namespace noso::knowledge
