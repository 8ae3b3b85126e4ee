#include "workup/catalog.h"

#include <fmt/format.h>

#include "clinical/strings.h"
#include "labs/identify.h"

namespace noso::workup {
namespace {

std::vector<std::string> items_of(const std::string& name) {
  std::string list = replace_all(lower(name), " and ", ",");
  std::ranges::replace_if(list, [](char c) { return c == ';' || c == '+' || c == '&'; }, ',');
  std::vector<std::string> items;
  for (const std::string_view item : split(list, ',')) items.emplace_back(trim(item));
  return items;
}

// The names of the tests in a list, and of the analytes in it that those do not hold.
std::vector<std::string> names_listed(std::span<const std::string> items, std::span<const Id> tests,
                                      const knowledge::Knowledge& knowledge) {
  std::vector<std::string> names;
  if (items.size() < 2) return names;
  for (const Id test : tests) names.push_back(knowledge.tests[test].name);
  for (const std::string& item : items) {
    const std::vector<Id> analytes = labs::identify({.test_name = item}, knowledge).analytes;
    if (!analytes.empty() && !contains(tests, knowledge.analytes[analytes.front()].test))
      add_once(names, knowledge.analytes[analytes.front()].name);
  }
  return names;
}

}  // namespace

Catalog::Catalog(const knowledge::Knowledge& knowledge) : knowledge_{&knowledge} {
  for (Id test = 0; test < knowledge.tests.size(); ++test) {
    if (knowledge.tests[test].kind < TestKind::exam) continue;
    for (const std::string& spelling : knowledge.tests[test].spellings)
      spellings_.push_back({words_of(spelling), test});
  }
  std::erase_if(spellings_, [](const Spelling& one) { return one.words.empty(); });
  for (const std::string& phrase : knowledge.order_words.physical) physical_.push_back(words_of(phrase));
  vague_ = words_of(join(knowledge.order_words.vague));
}

Catalog::Words Catalog::words_of(const std::string& name) const {
  Words all;
  for (words::Word& word :
       words::Normalizer{knowledge_->language.lexicon}.words(words::tokenize(replace_all(name, "_", " "))))
    all.push_back(std::move(word.text));
  sort_unique(all);
  return all;
}

std::vector<std::string> Catalog::telling_words(const std::string& name) const {
  Words all = words_of(name);
  std::erase_if(all, [&](const std::string& word) { return contains(vague_, word); });
  return all;
}

std::vector<Id> Catalog::tests_in(const std::string& name) const {
  const Words given = words_of(name);
  std::vector<const Spelling*> found;
  for (const Spelling& spelling : spellings_) {
    if (std::ranges::includes(given, spelling.words)) found.push_back(&spelling);
  }
  std::vector<Id> tests;
  for (const Spelling* one : found) {
    const bool is_part = std::ranges::any_of(found, [&](const Spelling* other) {
      return other->words.size() > one->words.size() && std::ranges::includes(other->words, one->words);
    });
    if (!is_part) add_once(tests, one->test);
  }
  return tests;
}

bool Catalog::is_panel(Id test) const { return !contains(knowledge_->order_words.one_at_a_time, test); }

Order Catalog::physical() { return {TestKind::exam, std::string{physical_key}, "Physical examination"}; }

Order Catalog::order_for(Id test, Id analyte) const {
  const knowledge::Test& entry = knowledge_->tests[test];
  if (entry.kind <= TestKind::exam) return physical();
  // A fluid or a tracing gives all of its values at once.
  if (analyte == no_id || entry.kind != TestKind::lab)
    return {entry.kind, entry.key, entry.name, test, no_id, {}, entry.cost};
  return {entry.kind, knowledge_->analytes[analyte].key, knowledge_->analytes[analyte].name, test, analyte, {},
          entry.cost};
}

Order Catalog::resolve(const std::string& written, TestKind kind) const {
  const std::string name{trim(written)};
  if (const auto known =
          std::ranges::find(knowledge_->tests, lower(name), [](const knowledge::Test& one) { return lower(one.name); });
      known != knowledge_->tests.end() && known->kind >= TestKind::exam)
    return order_for(static_cast<Id>(known - knowledge_->tests.begin()));
  if (contains(physical_, words_of(name))) return physical();
  Order unknown{
      kind, words::name_key(name), name, no_id, no_id, telling_words(name), kind == TestKind::lab ? 2.0 : 3.0};
  const std::vector<Id> analytes = labs::identify({.test_name = replace_all(name, "_", " ")}, *knowledge_).analytes;
  std::vector<Id> tests = tests_in(name);
  if (!analytes.empty()) return order_for(knowledge_->analytes[analytes.front()].test, analytes.front());
  const auto is_exam = [&](Id test) { return knowledge_->tests[test].kind == TestKind::exam; };
  if (!tests.empty() && std::ranges::all_of(tests, is_exam)) return physical();
  std::erase_if(tests, is_exam);
  const auto is_spelt_whole = [&, given = words_of(name)](Id test) {
    return std::ranges::any_of(spellings_, [&](const Spelling& one) { return one.test == test && one.words == given; });
  };
  const bool is_one_name = !tests.empty() && std::ranges::all_of(tests, is_spelt_whole);
  if (const auto names = names_listed(items_of(name), tests, *knowledge_); names.size() > 1 && !is_one_name) {
    unknown.refusal = fmt::format("one order is one test, and this is {}", join(names, "; "));
    return unknown;
  }
  if (tests.empty()) {
    if (unknown.words.empty()) unknown.refusal = "name one test or one standard panel";
    return unknown;
  }
  Order order = order_for(tests.front());
  if (tests.size() > 1 && order.kind == TestKind::lab && is_one_name)
    return {order.kind, words::name_key(name),           name, order.test, no_id, {}, order.cost + 1,
            "",         {tests.begin() + 1, tests.end()}};
  return order;
}

}  // namespace noso::workup
