#include <fmt/format.h>

#include "clinical/members.h"
#include "clinical/strings.h"
#include "coding/compilation.h"

namespace noso::coding {
namespace {

void compile_classes(CodebookCompilation& compilation) {
  for (const Node& entry : compilation.section("code_classes").items) {
    bool known = false;
    for_each_member(compilation.book.classes, [&](std::string_view name, Slice& pattern) {
      known |= name == entry.key;
      if (name == entry.key) pattern = compilation.pattern(entry);
    });
    if (!known) compilation.fault(entry, fmt::format("unknown class '{}'", entry.key));
  }
}

void add_history(CodebookCompilation& compilation, const Node& row) {
  if (row.items.size() != 3) {
    compilation.fault(row, "expected [family history code, personal history code, always or stated]");
    return;
  }
  compilation.book.histories.push_back({compilation.pattern(row, row.key), compilation.entry(row, row.items[0].text),
                                        compilation.entry(row, row.items[1].text),
                                        compilation.choice(row.items[2], {"always", "stated"}) == 0});
}

void add_scale(CodebookCompilation& compilation, const Node& entry) {
  compilation.check_keys(entry, {}, {"before", "after", "codes", "words", "in_pregnancy"});
  Scale scale{entry.key, compilation.cue(entry["before"]), compilation.cue(entry["after"])};
  scale.in_pregnancy = compilation.flag(entry["in_pregnancy"]);
  const bool gives_codes = entry["codes"].given();
  for (const Node& step : entry[gives_codes ? "codes" : "words"].items) {
    scale.steps.push_back(to_number(step.key).value_or(0));
    scale.entries.push_back(gives_codes ? compilation.entry(step, step.text) : no_id);
    scale.words.push_back(gives_codes ? 0 : hash_of(compilation.reader.words_of(step.text)));
  }
  if (!std::ranges::is_sorted(scale.steps)) compilation.fault(entry, "its steps must rise");
  compilation.book.scales.push_back(std::move(scale));
}

std::vector<Fact> facts_in(CodebookCompilation& compilation, const Node& list) {
  std::vector<Fact> facts;
  for (const Node& item : list.as_list()) facts.push_back(compilation.enumerator<Fact>(item));
  return facts;
}

void add_guideline(CodebookCompilation& compilation, const Node& entry) {
  compilation.check_keys(entry, {"reason"},
                         {"section", "has", "lacks", "says", "and_says", "denies", "unless", "same_sentence", "when",
                          "except", "replace", "add", "add_scale", "drop", "first", "order", "ask"});
  Guideline rule{compilation.text(entry["section"]), compilation.text(entry["reason"])};
  for (const Node& pattern : entry["has"].as_list()) rule.has.push_back(compilation.pattern(pattern));
  rule.lacks = compilation.pattern(entry["lacks"]);
  for (const char* key : {"says", "and_says"}) {
    if (entry[key].given()) rule.says.push_back(compilation.cue(entry[key]));
  }
  rule.denies = compilation.cue(entry["denies"]);
  rule.unless = compilation.cue(entry["unless"]);
  rule.same_sentence = compilation.flag(entry["same_sentence"]);
  rule.when = facts_in(compilation, entry["when"]);
  rule.except = facts_in(compilation, entry["except"]);
  for (const Node& pair : entry["replace"].items)
    rule.replace.push_back({compilation.pattern(pair, pair.key), compilation.code(pair, pair.text)});
  for (const Node& code : entry["add"].as_list()) rule.add.push_back(compilation.code(code, code.text));
  std::erase_if(rule.replace, [](const Replacement& one) { return one.to.entry == no_id; });
  std::erase_if(rule.add, [](Code code) { return code.entry == no_id; });
  if (entry["add_scale"].given()) {
    std::vector<std::string> keys;
    for (const Scale& scale : compilation.book.scales) keys.push_back(scale.key);
    rule.add_scale = static_cast<Id>(compilation.choice(entry["add_scale"], keys).value_or(no_id));
  }
  rule.drop = compilation.pattern(entry["drop"]);
  rule.first = compilation.pattern(entry["first"]);
  for (const Node& pattern : entry["order"].as_list()) rule.order.push_back(compilation.pattern(pattern));
  rule.ask = compilation.text(entry["ask"]);
  if (!rule.add.empty() && rule.has.empty() && rule.says.empty())
    compilation.fault(entry, "to add a code, it needs 'has' or 'says' as evidence");
  compilation.book.guidelines.push_back(std::move(rule));
}

}  // namespace

void compile_guidelines(CodebookCompilation& compilation) {
  compile_classes(compilation);
  for (const Node& entry : compilation.section("code_cues").items) {
    const Node name{Node::Kind::scalar, "", entry.key, {}, entry.file, entry.line};
    compilation.cue(entry, static_cast<Id>(compilation.enumerator<CodeCue>(name)));
  }
  for (const Node& row : compilation.section("histories").items) add_history(compilation, row);
  for (const Node& entry : compilation.section("scales").items) add_scale(compilation, entry);
  for (const Node& entry : compilation.section("guidelines").items) add_guideline(compilation, entry);
  compilation.book.cues.seal();
}

}  // namespace noso::coding
