#pragma once

#include "text/marked_text.h"
#include "text/mention.h"

namespace noso::text {

struct SentenceReading {
  std::vector<Mention> mentions;
  std::vector<Id> tests;         // That it names
  std::vector<Id> normal_tests;  // That it calls normal
  std::vector<NoteWord> words;
};

// The findings that a sentence mentions, once accidental alignments of words are weeded out.
SentenceReading match_sentence(const MarkedText& text, const Sentence& sentence, const words::Normalizer& normalizer,
                               const knowledge::Knowledge& knowledge);

}  // namespace noso::text
