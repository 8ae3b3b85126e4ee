#pragma once

#include "text/marked_text.h"

namespace noso::text {

// A test that a sentence names, with the specimen that its surroundings give it.
struct NamedLab {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string name;
  std::string specimen;
  std::vector<Id> analytes;  // Empty where a qualifier or specimen makes it a test that noso lacks
  bool is_short = false;     // So short that it may be an ordinary word or letter
};

// The one of `labs`, which are in order, whose name holds the token; else null.
const NamedLab* lab_covering(std::span<const NamedLab> labs, std::size_t at);

// Walks a passage's sentences in order, remembering the headings of a pasted report.
class LabNames {
 public:
  LabNames(const MarkedText& text, const knowledge::Knowledge& knowledge) : text_{&text}, knowledge_{&knowledge} {}

  std::vector<NamedLab> in(const Sentence& sentence);

 private:
  std::size_t read_specimen(const Sentence& sentence, std::size_t at, std::size_t name_end);
  [[nodiscard]] std::optional<NamedLab> continuing_row(const Sentence& sentence) const;
  [[nodiscard]] std::vector<NamedLab> pair_at(const Sentence& sentence, std::size_t at, std::size_t name_end) const;
  [[nodiscard]] NamedLab resolve(const Sentence& sentence, std::span<const NamedId> named, std::size_t begin,
                                 std::size_t end) const;

  const MarkedText* text_;
  const knowledge::Knowledge* knowledge_;
  std::optional<knowledge::Specimen> heading_;
  std::optional<knowledge::Specimen> in_sentence_;
  std::optional<knowledge::Specimen> prefix_;
  std::size_t prefix_end_ = 0;
  Id panel_ = no_id;      // The test that gave `in_sentence_`, as a urinalysis does
  std::string row_stem_;  // The "Bilirubin" above rows "Total" and "Direct"
};

}  // namespace noso::text
