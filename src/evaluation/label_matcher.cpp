#include "evaluation/label_matcher.h"

#include "clinical/strings.h"

namespace noso::evaluation {
namespace {

constexpr auto empty_words =
    std::to_array<std::string_view>({"and", "disease", "disorder", "due", "infection", "of", "syndrome", "the", "to"});
// "Non-Hodgkin lymphoma" is no kind of Hodgkin lymphoma.
constexpr auto contrary_words =
    std::to_array<std::string_view>({"like", "non", "not", "post", "pre", "pseudo", "without"});

bool narrows(const std::vector<std::string>& name, const std::vector<std::string>& label) {
  return name.size() <= label.size() + 3 && std::ranges::includes(name, label) &&
         std::ranges::none_of(contrary_words,
                              [&](std::string_view word) { return contains(name, word) && !contains(label, word); });
}

}  // namespace

std::vector<std::string> name_words(std::string_view name) {
  std::vector<std::string> found;
  for (words::Token& token : words::tokenize(name)) {
    if (token.kind == words::TokenKind::mark || contains(empty_words, token.text)) continue;
    if (token.text.size() > 4 && token.text.ends_with('s')) token.text.pop_back();
    found.push_back(std::move(token.text));
  }
  sort_unique(found);
  return found;
}

LabelMatcher::LabelMatcher(const knowledge::Knowledge& knowledge) : knowledge_{&knowledge} {
  for (Id id = 0; id < knowledge.findings.size(); ++id) {
    const knowledge::FindingEntry& condition = knowledge.findings[id];
    if (!condition.is_condition) continue;
    synonyms_.emplace_back(name_words(condition.name), id);
    (condition.disease == no_id ? synonyms_ : names_).emplace_back(name_words(condition.label), id);
    for (const std::string& synonym : condition.synonyms) synonyms_.emplace_back(name_words(synonym), id);
  }
}

std::vector<Id> LabelMatcher::diseases_meant(std::span<const std::string> labels) const {
  std::vector<Id> exact;
  std::vector<Id> narrower;
  for (const std::string& label : labels) {
    for (const WordSet& wanted : {name_words(label), name_words(label.substr(0, label.find('(')))}) {
      if (wanted.empty()) continue;
      for (const auto& [name, id] : synonyms_) {
        if (name == wanted) exact.push_back(id);
      }
      for (const auto& [name, id] : names_) {
        if (narrows(name, wanted)) (name == wanted ? exact : narrower).push_back(id);
      }
    }
  }
  std::vector<Id> meant;
  for (Id id = 0; id < knowledge_->diseases.size(); ++id) {
    const Id finding = knowledge_->diseases[id].finding;
    if (contains(narrower, finding) ||
        std::ranges::any_of(exact, [&](Id kind) { return knowledge_->is_a(finding, kind); }))
      meant.push_back(id);
  }
  return meant;
}

}  // namespace noso::evaluation
