#pragma once

#include "knowledge/knowledge.h"

namespace noso::evaluation {

// Finds the diseases that a free-text label means. It goes by words, so a right answer under an unlisted name is lost.
class LabelMatcher {
 public:
  explicit LabelMatcher(const knowledge::Knowledge& knowledge);

  // Those that have the label as key, name or synonym, or as their name less some qualifiers, and their subtypes.
  [[nodiscard]] std::vector<Id> diseases_meant(std::span<const std::string> labels) const;

 private:
  using WordSet = std::vector<std::string>;

  const knowledge::Knowledge* knowledge_;
  std::vector<std::pair<WordSet, Id>> names_;  // Into findings
  std::vector<std::pair<WordSet, Id>> synonyms_;
};

// The words that tell one name from another, sorted: no "disease", plural or possessive.
std::vector<std::string> name_words(std::string_view name);

}  // namespace noso::evaluation
