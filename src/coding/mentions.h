#pragma once

#include "coding/note.h"

namespace noso::coding {

// A term that a sentence has.
struct Mention {
  const Term* term = nullptr;
  std::size_t sentence = 0;
  std::vector<std::size_t> words;  // Positions among the sentence's, rising
  Span span;
  text::Mark mark;  // What the context says of it
  int merit = 0;
  bool is_split = false;  // By a comma, a conjunction or a link
};

struct Mentions {
  std::vector<Mention> conditions;  // With the types of tumor. They share no words, except as "back and chest pain" do
  std::vector<Mention> broader;     // Within the name of a condition that is a kind of it: the edema of "macular edema"
  std::vector<Mention> others;      // Sites and drugs, which may overlap each other
};

// Each list is in the note's order.
Mentions find_mentions(const Note& note);

}  // namespace noso::coding
