#pragma once

#include "coding/mentions.h"

namespace noso::coding {

// Where a mention points in the tabular list, before the words around it make that more specific.
struct Lead {
  const Mention* mention = nullptr;
  Id entry = no_id;
  Span place;
  std::vector<Span> more;  // Other words that it rests on
  std::string reason;
  std::string set_aside;
  bool is_settled = false;  // No word nearby may move it
  bool is_broader = false;
};

}  // namespace noso::coding
