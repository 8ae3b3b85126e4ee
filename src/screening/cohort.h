#pragma once

#include <map>

#include "screening/drift.h"
#include "screening/result.h"

namespace noso {

// What a screening found over all of its people.
struct CohortSummary {
  // The upper edges of the histograms' bins.
  static constexpr auto edges = std::to_array({0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0});

  struct Risk {
    std::string name;
    double usual = 0;
    std::size_t people = 0;   // Within the model's population, as all that follows is
    std::size_t outside = 0;  // Not within it
    double expected_cases = 0;
    std::array<std::size_t, edges.size()> histogram{};
  };

  std::size_t people = 0;
  std::size_t failed = 0;
  std::size_t flagged = 0;
  std::size_t with_critical = 0;
  std::size_t with_unread = 0;
  std::vector<Risk> risks;
  std::map<std::string, std::size_t> patterns;
  std::vector<Drift> drifts;
  bool recentred = false;

  void add(const Screening& screening);
  void add(const CohortSummary& other);
};

}  // namespace noso
