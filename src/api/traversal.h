#pragma once

#include "coding/coder.h"

namespace noso::api {

// A saved coding. Its `id` is that of its run.
struct Traversal : Coding {
  std::string clinical_note;
  CodingOptions options;
  std::string date;  // Of service
};
BOOST_DESCRIBE_STRUCT(Traversal, (Coding), (clinical_note, options, date))

inline Traversal traversal_of(const CodingRun& run) {
  Traversal traversal{run.coding, run.note, run.options, run.date};
  traversal.id = run.coding.run.value_or(traversal.id);
  return traversal;
}

}  // namespace noso::api
