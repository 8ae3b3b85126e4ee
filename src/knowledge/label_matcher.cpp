#include "knowledge/label_matcher.h"

#include "clinical/strings.h"

namespace noso::knowledge {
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

LabelMatcher::LabelMatcher(const Knowledge& knowledge) : knowledge_{&knowledge} {
  for (Id id = 0; id < knowledge.findings.size(); ++id) {
    const FindingEntry& condition = knowledge.findings[id];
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

Id LabelMatcher::condition_named(const std::string& name) const {
  // Two diseases may differ only in a word that is otherwise empty, as Cushing disease and syndrome do.
  for (const Disease& disease : knowledge_->diseases) {
    if (disease.name == name) return disease.finding;
  }
  const WordSet whole = name_words(name);
  const WordSet bare = name_words(name.substr(0, name.find('(')));
  std::pair<std::tuple<bool, std::size_t, bool>, Id> best{{}, no_id};
  for (const auto* list : {&names_, &synonyms_}) {
    for (const auto& [known, id] : *list) {
      const bool is_exact = known == whole || known == bare;
      // One short word, such as an abbreviation, may mean anything within a longer name.
      const bool is_within = narrows(bare, known) && (known.size() > 1 || (!known.empty() && known.front().size() > 4));
      const std::tuple merit{is_exact, known.size(), list == &names_};
      if (!known.empty() && (is_exact || is_within) && merit > best.first) best = {merit, id};
    }
  }
  return best.second;
}

bool LabelMatcher::answers(const std::string& answer, std::span<const std::string> labels) const {
  return answers(answer, labels, diseases_meant(labels));
}

bool LabelMatcher::answers(const std::string& answer, std::span<const std::string> labels,
                           std::span<const Id> meant) const {
  const WordSet words = name_words(answer);
  if (std::ranges::any_of(labels,
                          [&](const std::string& label) { return !words.empty() && name_words(label) == words; }))
    return true;
  const Id condition = condition_named(answer);
  return condition != no_id && contains(meant, knowledge_->findings[condition].disease);
}

}  // namespace noso::knowledge
