#include <fmt/format.h>

#include "clinical/strings.h"
#include "knowledge/compilation.h"

namespace noso::knowledge {
namespace {

std::vector<std::string> phrases_in(Compilation& compilation, const Node& list) {
  std::vector<std::string> phrases;
  for (const std::string& wording : compilation.texts(list))
    append_all(phrases, spell_out(wording.substr(wording.starts_with('=') ? 1 : 0)));
  return phrases;
}

void compile_orders(Compilation& compilation) {
  Knowledge& knowledge = compilation.knowledge;
  const Node& words = compilation.section("order_words");
  compilation.check_keys(words, {}, {"vague", "physical", "one_at_a_time"});
  knowledge.order_words = {compilation.texts(words["vague"]), phrases_in(compilation, words["physical"]),
                           compilation.resolve_all(words["one_at_a_time"], knowledge.test_keys, "test")};
  for (const Node& entry : compilation.section("tests").items) {
    Test& test = knowledge.tests[knowledge.test_keys.find(entry.key)];
    test.spellings = phrases_in(compilation, entry["wordings"]);
    test.spellings.push_back(test.name);
  }
  for (const Node& entry : compilation.section("orders").items) {
    const Id test = compilation.resolve(entry, entry.key, knowledge.test_keys, "test");
    if (test != no_id) append_all(knowledge.tests[test].spellings, phrases_in(compilation, entry));
  }
}

void add_precaution(Compilation& compilation, const Node& entry) {
  Knowledge& knowledge = compilation.knowledge;
  compilation.check_keys(entry, {"reason", "when", "settles", "order", "before"}, {});
  Precaution precaution{compilation.text(entry["reason"]), compilation.expression(entry["when"]),
                        compilation.resolve(entry, entry["settles"].text, knowledge.finding_names, "finding"),
                        compilation.resolve(entry, entry["order"].text, knowledge.analyte_keys, "analyte"),
                        compilation.resolve_all(entry["before"], knowledge.test_keys, "test")};
  if (precaution.settles != no_id && precaution.analyte != no_id)
    knowledge.precautions.push_back(std::move(precaution));
}

Treatment treatment_in(Compilation& compilation, const Node& entry) {
  compilation.check_keys(entry, {"words"}, {"and_words", "if_had", "if_diagnosed"});
  Treatment treatment{entry.key,
                      {compilation.texts(entry["words"])},
                      compilation.flag(entry["if_had"]),
                      compilation.texts(entry["if_diagnosed"])};
  for (const Node& list : entry["and_words"].as_list()) treatment.words.push_back(compilation.texts(list));
  return treatment;
}

void add_pathology(Compilation& compilation, const Node& entry) {
  Knowledge& knowledge = compilation.knowledge;
  compilation.check_keys(entry, {"diseases"},
                         {"gracious_names", "required_labs", "neutral_labs", "imaging", "bonus_imaging", "treatments"});
  Pathology pathology{entry.key, compilation.resolve_all(entry["diseases"], compilation.conditions, "disease"),
                      phrases_in(compilation, entry["gracious_names"])};
  for (const Node& category : entry["required_labs"].items)
    pathology.required_labs.push_back(
        {category.key, compilation.resolve_all(category, knowledge.analyte_keys, "analyte")});
  pathology.neutral_labs = compilation.texts(entry["neutral_labs"]);
  for (const std::string& key : pathology.neutral_labs) {
    if (knowledge.analyte_keys.find(key) == no_id)
      compilation.resolve(entry["neutral_labs"], key, knowledge.test_keys, "test");
  }
  for (const Node& test : entry["imaging"].items)
    pathology.imaging.push_back(
        {compilation.resolve(test, test.key, knowledge.test_keys, "test"), compilation.number(test, 0, 2).value_or(0)});
  if (const Node& bonus = entry["bonus_imaging"]; bonus.given()) {
    compilation.check_keys(bonus, {"test", "if_diagnosed"}, {});
    pathology.bonus_imaging = compilation.resolve(bonus, bonus["test"].text, knowledge.test_keys, "test");
    pathology.bonus_if_diagnosed = compilation.texts(bonus["if_diagnosed"]);
  }
  for (const Node& treatment : entry["treatments"].items)
    pathology.treatments.push_back(treatment_in(compilation, treatment));
  if (!pathology.conditions.empty()) knowledge.pathologies.push_back(std::move(pathology));
}

}  // namespace

void compile_workup(Compilation& compilation) {
  compile_orders(compilation);
  for (const Node& entry : compilation.section("precautions").items) add_precaution(compilation, entry);
  for (const Node& entry : compilation.section("pathologies").items) add_pathology(compilation, entry);
}

}  // namespace noso::knowledge
