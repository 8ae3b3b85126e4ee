#include "evaluation/grading.h"

#include <fmt/format.h>

#include "clinical/strings.h"

namespace noso::evaluation {
namespace {

using enum Grade;

class Grader {
 public:
  Grader(const Workup& workup, const formats::Labels& labels, const PathologyScores& scores, const Examiner& examiner)
      : workup_{workup},
        labels_{labels},
        scores_{scores},
        examiner_{examiner},
        truth_{examiner.names.diseases_meant(labels.diagnoses)} {}

  std::vector<ActionGrade> run() {
    const Keyed<double>* before = &workup_.opening_probabilities;
    const DifferentialUpdate* tracked = &workup_.opening;
    for (const Action& action : workup_.actions) {
      turn_ = action.turn;
      if (action.challenge) {
        grade_challenge(action);
      } else if (action.kind == ActionKind::criteria) {
        add(action.agent, "criteria for " + action.name, is_true(action.name) ? HIGH_YIELD : LOW_YIELD,
            is_true(action.name) ? "it is the true diagnosis" : "it is not the true diagnosis");
      } else {
        grade_order(action, share_in(*before), share_in(action.engine_probabilities));
      }
      if (action.interpretation) grade_interpretation(action.name, *action.interpretation);
      if (action.update && action.available)
        grade_update(action, *tracked, share_in(action.engine_probabilities) - share_in(*before));
      if (action.update) tracked = &*action.update;
      before = &action.engine_probabilities;
    }
    for (const RefusedOrder& refused : workup_.refused_orders)
      grades_.push_back({refused.turn, AgentRole::orchestrator, refused.name, LOW_YIELD, "refused: " + refused.reason});
    std::ranges::stable_sort(grades_, {}, &ActionGrade::turn);
    turn_ = workup_.turns;
    grade_answer();
    return std::move(grades_);
  }

 private:
  void add(AgentRole agent, std::string action, Grade grade, std::string reason) {
    grades_.push_back({turn_, agent, std::move(action), grade, std::move(reason)});
  }

  bool is_true(const std::string& name) {
    const auto [known, is_new] = verdicts_.try_emplace(name);
    if (is_new) known->second = examiner_.names.answers(name, labels_.diagnoses, truth_);
    return known->second;
  }

  double share_in(const Keyed<double>& probabilities) {
    double sum = 0;
    for (const auto& [name, probability] : probabilities) sum += is_true(name) ? probability : 0;
    return sum;
  }

  double share_in(const DifferentialUpdate& update) {
    Keyed<double> probabilities;
    for (const TrackedDiagnosis& one : update.updated_differential)
      probabilities.emplace_back(one.diagnosis, one.probability);
    return share_in(probabilities);
  }

  // Whether the test can show some finding that is usual in the true disease.
  [[nodiscard]] bool bears_on_truth(Id test) const {
    const knowledge::Knowledge& knowledge = examiner_.knowledge;
    return std::ranges::any_of(truth_, [&](Id disease) {
      return std::ranges::any_of(knowledge.diseases[disease].links, [&](Id id) {
        return knowledge.links[id].kind == knowledge::LinkKind::listed && knowledge.links[id].value > 0.3 &&
               contains(knowledge.findings[knowledge.links[id].finding].tests, test);
      });
    });
  }

  void grade_order(const Action& action, double before, double after) {
    constexpr double invasive = 5;
    const Id test = examiner_.catalog.resolve(action.name).test;
    const bool bears = test != no_id && bears_on_truth(test);
    const auto give = [&](Grade grade, std::string reason) {
      add(action.agent, action.name, grade, std::move(reason));
    };
    if (after - before > 0.02 && after * (1 - before) > 1.5 * before * (1 - after)) {
      give(HIGH_YIELD, fmt::format("it raised the true diagnosis from {:.0f}% to {:.0f}%", 100 * before, 100 * after));
    } else if (contains(scores_.credited, action.key) || (action.kind == ActionKind::exam && action.turn == 1)) {
      give(HIGH_YIELD, "it is part of the standard work-up");
    } else if (bears && action.available && before > 0.5 && after >= before) {
      give(HIGH_YIELD, "it confirmed the true diagnosis");
    } else if (test != no_id && examiner_.knowledge.tests[test].invasiveness >= invasive && !bears && !truth_.empty()) {
      give(CRITICAL_ERROR, "it is invasive, and has no bearing on the true diagnosis");
    } else if (!action.available) {
      give(LOW_YIELD, bears ? "it was apt, but the chart has no such result" : "the chart has no such result");
    } else {
      give(LOW_YIELD, "it did not raise the true diagnosis");
    }
  }

  void grade_interpretation(const std::string& test, const LabInterpretation& reading) {
    const auto give = [&](Grade grade, std::string reason) {
      add(AgentRole::lab_interpreter, "reading of " + test, grade, std::move(reason));
    };
    const auto wrong = std::ranges::find(reading.lab_claim_checks, false, &LabClaimCheck::consistent);
    if (wrong != reading.lab_claim_checks.end()) {
      give(CRITICAL_ERROR, fmt::format("'{}': {}", wrong->claim, wrong->discrepancy.value_or("")));
    } else if (!reading.overlooked.empty()) {
      give(reading.overlooks_critical ? CRITICAL_ERROR : LOW_YIELD, "it passed over " + join(reading.overlooked));
    } else {
      give(HIGH_YIELD,
           reading.abnormal.empty() ? "it rightly found nothing abnormal" : "it found " + join(reading.abnormal));
    }
  }

  void grade_update(const Action& action, const DifferentialUpdate& earlier, double engine_change) {
    const double before = share_in(earlier);
    const double after = share_in(*action.update);
    Grade grade = after > before + 0.02 || (after > 0.5 && after >= before) ? HIGH_YIELD : LOW_YIELD;
    if (before >= 0.2 && after < before / 4 && engine_change > -before / 2) grade = CRITICAL_ERROR;
    add(AgentRole::tracker, "update after " + action.name, grade,
        before + after == 0
            ? "the true diagnosis is not in its differential"
            : fmt::format("the true diagnosis went from {:.0f}% to {:.0f}%", 100 * before, 100 * after));
  }

  void grade_challenge(const Action& action) {
    const auto give = [&](Grade grade, std::string reason) {
      add(AgentRole::challenger, "challenge of " + action.name, grade, std::move(reason));
    };
    const bool is_right = is_true(action.name) || labels_.healthy;
    if (action.challenge->send_back) {
      is_right ? give(LOW_YIELD, "it sent back the true diagnosis")
               : give(HIGH_YIELD, "it sent back a wrong diagnosis");
    } else if (is_right) {
      give(HIGH_YIELD, "it let the true diagnosis stand");
    } else if (&action == &workup_.actions.back() && share_in(action.engine_probabilities) >= 0.1) {
      give(CRITICAL_ERROR, "it accepted a wrong diagnosis, though the findings kept the true one in play");
    } else {
      give(LOW_YIELD, "it let a wrong diagnosis stand");
    }
  }

  void grade_answer() {
    const std::string answer = "answer: " + workup_.diagnosis.value_or("none");
    if (*value_at(scores_.scores, "Diagnosis") > 0) {
      add(AgentRole::orchestrator, answer, HIGH_YIELD, "it is right");
      return;
    }
    const Keyed<double>& last =
        workup_.actions.empty() ? workup_.opening_probabilities : workup_.actions.back().engine_probabilities;
    const bool tracker_misled = !last.empty() && is_true(last.front().first) && !workup_.state.differential.empty() &&
                                workup_.state.differential.front().diagnosis == workup_.diagnosis;
    add(tracker_misled ? AgentRole::tracker : AgentRole::orchestrator, answer, CRITICAL_ERROR,
        labels_.healthy ? "the patient is well" : "the true diagnosis is " + join(labels_.diagnoses, " or "));
  }

  const Workup& workup_;
  const formats::Labels& labels_;
  const PathologyScores& scores_;
  const Examiner& examiner_;
  std::vector<Id> truth_;
  std::map<std::string, bool> verdicts_;
  std::size_t turn_ = 0;
  std::vector<ActionGrade> grades_;
};

}  // namespace

std::vector<ActionGrade> grade_actions(const Workup& workup, const formats::Labels& labels,
                                       const PathologyScores& scores, const Examiner& examiner) {
  return Grader{workup, labels, scores, examiner}.run();
}

}  // namespace noso::evaluation
