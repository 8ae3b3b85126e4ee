#pragma once

#include "text/marked_text.h"

namespace noso::text {

// A content word of a sentence. A token that gives several words gives them one `place`.
struct Slot {
  Id word = no_id;  // no_id for a word that no wording has
  int place = 0;
  std::size_t token = 0;
  std::size_t end_token = 0;
  bool implied = false;
};

// A wording laid over some of a sentence's slots.
struct Alignment {
  const knowledge::Wording* wording = nullptr;
  std::vector<std::size_t> slots;  // Ascending
  int gap = 0;
  float coverage = 1;

  [[nodiscard]] bool is_whole() const { return slots.size() == wording->size; }
};

std::vector<Slot> slots_of(const MarkedText& text, const Sentence& sentence, const words::Normalizer& normalizer,
                           const knowledge::Language& language);

// Every wording whose words, or the telling part of them, stand close together. Many of these are accidents.
std::vector<Alignment> align_wordings(const MarkedText& text, std::span<const Slot> slots,
                                      const knowledge::Language& language);

}  // namespace noso::text
