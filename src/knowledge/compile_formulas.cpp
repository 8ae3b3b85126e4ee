#include "knowledge/compilation.h"

namespace noso::knowledge {
namespace {

void add_pattern(Compilation& compilation, const Node& entry) {
  compilation.check_keys(entry, {"disease", "signature"}, {"description", "collectively_abnormal"});
  Knowledge& knowledge = compilation.knowledge;
  LabPattern pattern{entry.key,
                     compilation.resolve(entry, entry["disease"].text, knowledge.disease_keys, "disease"),
                     compilation.text(entry["description"]),
                     compilation.flag(entry["collectively_abnormal"]),
                     {}};
  for (const Node& part : entry["signature"].items) {
    const Id analyte = compilation.resolve(part, part.key, knowledge.analyte_keys, "analyte");
    if (part.items.size() != 2) {
      compilation.fault(part, "expected [typical z-score, weight]");
    } else if (analyte != no_id) {
      pattern.signature.push_back({analyte, compilation.number(part.items[0]).value_or(0),
                                   compilation.number(part.items[1], 0.01, 1).value_or(1)});
    }
  }
  if (pattern.disease != no_id) knowledge.patterns.push_back(std::move(pattern));
}

std::vector<Criterion> read_items(Compilation& compilation, const Node& items) {
  std::vector<Criterion> read;
  read.reserve(items.items.size());
  for (const Node& item : items.items) read.push_back({item.key, compilation.expression(item)});
  return read;
}

}  // namespace

void compile_formulas(Compilation& compilation) {
  Knowledge& knowledge = compilation.knowledge;
  const auto& analytes = compilation.section("analytes").items;
  for (Id id = 0; id < analytes.size(); ++id) {
    knowledge.analytes[id].formula = compilation.expression(analytes[id]["formula"]);
    for (const Node& alias : analytes[id]["unclear_aliases"].items) {
      const Id other = compilation.resolve(alias, alias.text, knowledge.analyte_keys, "analyte");
      if (other != no_id) knowledge.analytes[id].unclear_aliases.push_back({words::name_key(alias.key), other});
    }
  }
  for (const Node& entry : compilation.section("patterns").items) add_pattern(compilation, entry);
  for (const Node& entry : compilation.section("ratios").items) {
    compilation.check_keys(entry, {"formula", "range"}, {"low", "high"});
    knowledge.ratios.push_back({entry.key, compilation.expression(entry["formula"]), compilation.limits(entry["range"]),
                                compilation.text(entry["low"]), compilation.text(entry["high"])});
  }
  for (const Node& entry : compilation.section("criteria").items) {
    compilation.check_keys(entry, {"name", "diseases", "items", "points_needed"}, {"required"});
    knowledge.criteria.push_back(
        {entry.key, compilation.text(entry["name"]),
         compilation.resolve_all(entry["diseases"], compilation.conditions, "disease or family"),
         read_items(compilation, entry["required"]), read_items(compilation, entry["items"]),
         compilation.number(entry["points_needed"]).value_or(1)});
  }
}

}  // namespace noso::knowledge
