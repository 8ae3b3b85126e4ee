#pragma once

#include "inference/scores.h"

namespace noso::inference {

struct TestSearch {
  std::size_t hypotheses = 10;
  std::span<const Id> unavailable;  // A finding then falls to the next test that reveals it
  std::size_t most_at_bedside = SIZE_MAX;
  std::size_t most_ordered = SIZE_MAX;
};

// The tests, examinations and questions that would most narrow the differential, best first.
std::vector<RecommendedTest> rank_tests(const Scores& scores, const Picture& picture,
                                        const knowledge::Knowledge& knowledge, const TestSearch& search = {});

}  // namespace noso::inference
