#pragma once

#include "formats/parsed_case.h"
#include "workup/workup.h"

namespace noso::evaluation {

struct Examiner {
  const knowledge::Knowledge& knowledge;
  const knowledge::LabelMatcher& names;
  const workup::Catalog& catalog;
};

// PathologyEvaluator's result, under its own names.
struct PathologyScores {
  std::string pathology;
  Keyed<double> scores;
  std::vector<std::string> unnecessary_tests;
  Keyed<bool> treatment_required;
  Keyed<bool> treatment_requested;
  std::vector<std::string> credited;  // Keys of the orders that earned points
};
BOOST_DESCRIBE_STRUCT(PathologyScores, (),
                      (pathology, scores, unnecessary_tests, treatment_required, treatment_requested, credited))

// The scores that need no rubric, and with them the rest if the label is a disease that has one.
PathologyScores score_pathology(const Workup& workup, const formats::Labels& labels, const Examiner& examiner);

// EvoTest's score of one patient, less a fiftieth of the cost.
double episode_score(const Workup& workup, const PathologyScores& scores, const knowledge::Knowledge& knowledge);

// Of each order, each sub-agent's output and the answer, in order.
std::vector<ActionGrade> grade_actions(const Workup& workup, const formats::Labels& labels,
                                       const PathologyScores& scores, const Examiner& examiner);

}  // namespace noso::evaluation
