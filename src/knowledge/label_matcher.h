#pragma once

#include "knowledge/knowledge.h"

namespace noso::knowledge {

// Finds the diseases that a free-text label means. It goes by words, so a right answer under an unlisted name is lost.
class LabelMatcher {
 public:
  explicit LabelMatcher(const Knowledge& knowledge);

  // Those that have the label as key, name or synonym, or as their name less some qualifiers, and their subtypes.
  [[nodiscard]] std::vector<Id> diseases_meant(std::span<const std::string> labels) const;

  // The finding that stands for the disease or family of that name, or of that name less some qualifiers; else no_id.
  // A name that denies a disease, as "gout ruled out" does, or gives it to the family, does not name it.
  [[nodiscard]] Id condition_named(const std::string& name) const;
  // Whether an answer in free text is one of the labels, or a kind of one.
  [[nodiscard]] bool answers(const std::string& answer, std::span<const std::string> labels) const;
  // The same, given the diseases that the labels mean.
  [[nodiscard]] bool answers(const std::string& answer, std::span<const std::string> labels,
                             std::span<const Id> meant) const;

 private:
  using WordSet = std::vector<std::string>;

  const Knowledge* knowledge_;
  std::vector<std::pair<WordSet, Id>> names_;  // Into findings
  std::vector<std::pair<WordSet, Id>> synonyms_;
};

// The words that tell one name from another, sorted: no "disease", plural or possessive.
std::vector<std::string> name_words(std::string_view name);

}  // namespace noso::knowledge
