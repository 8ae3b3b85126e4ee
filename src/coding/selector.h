#pragma once

#include "coding/codebook.h"
#include "coding/result.h"

namespace noso::coding {

inline constexpr std::string_view manual_selector = "manual";
inline constexpr std::string_view manual_reasoning = "Chosen by the user.";

struct Question {
  std::string batch_id;
  Id entry = no_id;
  BatchKind kind = BatchKind::children;
  std::vector<Code> candidates;
};

struct Selection {
  std::vector<Code> selected;
  std::string reasoning;
  std::vector<Support> evidence;
  std::string selector;
};

// Chooses among one batch's candidates. It is called from several threads at once, and its answer must depend only on
// the question. What is no candidate is ignored.
struct Selector {
  virtual ~Selector() = default;
  [[nodiscard]] virtual Selection select(const Question& question) const = 0;
};

struct Traversal {
  Keyed<CodingBatch> batches;  // Level by level
  std::vector<Code> ends;
};

// From the root down. Each batch is opened once, so there are no loops, and the result is the same for any `threads`.
Traversal traverse(const Selector& selector, const icd::CodeSet& codes, std::size_t threads,
                   const BatchProgress& on_batch = {});

}  // namespace noso::coding
