#pragma once

#include "labs/collective.h"
#include "screening/imputation.h"
#include "screening/result.h"
#include "stats/normal_scores.h"

namespace noso::screening {

// One person, read and ready to be scored.
struct Person {
  std::string id;
  labs::Panel panel;
  std::vector<std::string> critical_analytes;
  std::vector<UnreadLab> unread_labs;
  std::vector<std::string> warnings;
  std::string error;
};

// It has caches: use one for each thread.
class Screener {
 public:
  Screener(const knowledge::Knowledge& knowledge, labs::Recentring recentring);

  // The result lasts until the next call, which reuses its memory.
  const Screening& screen(Person& person);

 private:
  void score(const labs::Panel& panel, std::size_t population);
  void place(const knowledge::Population& population, std::span<const double> scores, bool is_female);
  void score_model(const labs::Panel& panel, std::size_t model);
  void name_drivers(const labs::Panel& panel, const knowledge::Population& population,
                    std::vector<RiskDriver>& drivers);

  // One sex's scores among the knots.
  struct Placed {
    bool is_female = false;
    std::vector<std::pair<std::size_t, stats::KnotPosition>> known;
    std::vector<std::size_t> unknown;
    std::vector<stats::KnotPosition> draws;  // Draw by draw, one for each unknown
  };

  const knowledge::Knowledge* knowledge_;
  labs::Recentring recentring_;
  labs::CollectiveTest collective_;
  Imputations imputations_;
  std::array<Placed, 2> placed_;
  std::size_t sexes_ = 0;
  std::vector<double> terms_;
  std::vector<std::size_t> pushing_;  // The variables whose terms are large enough to name
  std::vector<double> risks_;
  Screening result_;
};

}  // namespace noso::screening
