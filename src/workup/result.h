#pragma once

#include "clinical/briefing.h"
#include "clinical/members.h"
#include "consult/claims.h"
#include "llm/settings.h"

namespace noso {

struct TrackedDiagnosis {
  std::string diagnosis;
  double probability = 0;
  std::vector<std::string> evidence_for;
  std::vector<std::string> evidence_against;
};
BOOST_DESCRIBE_STRUCT(TrackedDiagnosis, (), (diagnosis, probability, evidence_for, evidence_against))

// The work-up's DiagnosticState, which lasts from turn to turn.
struct WorkupState {
  std::vector<TrackedDiagnosis> differential;
  std::vector<std::string> evidence_log;
  std::vector<std::string> tests_done;
  double confidence = 0;
};
BOOST_DESCRIBE_STRUCT(WorkupState, (), (differential, evidence_log, tests_done, confidence))

struct DifferentialUpdate {
  std::vector<TrackedDiagnosis> updated_differential;
  std::string reasoning;
  std::string most_discriminating_next_test;
};
BOOST_DESCRIBE_STRUCT(DifferentialUpdate, (), (updated_differential, reasoning, most_discriminating_next_test))

struct LabInterpretation {
  std::string interpretation;
  std::vector<LabClaimCheck> lab_claim_checks;
  std::vector<std::string> abnormal;    // Keys of the new results that the engine flags
  std::vector<std::string> overlooked;  // Those of them that were passed over
  bool overlooks_critical = false;
};
BOOST_DESCRIBE_STRUCT(LabInterpretation, (),
                      (interpretation, lab_claim_checks, abnormal, overlooked, overlooks_critical))

struct WorkupChallenge {
  std::vector<std::string> objections;
  std::vector<std::string> alternatives;
  std::string suggested_test;
  bool send_back = false;
};
BOOST_DESCRIBE_STRUCT(WorkupChallenge, (), (objections, alternatives, suggested_test, send_back))

enum class ActionKind : std::uint8_t { exam, lab, imaging, procedure, criteria, challenge };
BOOST_DESCRIBE_ENUM(ActionKind, exam, lab, imaging, procedure, criteria, challenge)

struct Action {
  std::size_t turn = 0;
  ActionKind kind = ActionKind::exam;
  std::string name;  // Of the test, or of the diagnosis that was challenged or looked up
  std::string key;
  AgentRole agent = AgentRole::orchestrator;  // Whose idea it was
  std::string reason;
  bool available = true;
  std::string result;
  double cost = 0;
  std::optional<LabInterpretation> interpretation;
  std::optional<DifferentialUpdate> update;
  std::optional<WorkupChallenge> challenge;
  Keyed<double> engine_probabilities;  // Of its first ten, given all that has been revealed

  [[nodiscard]] bool is_order() const { return kind >= ActionKind::lab && kind <= ActionKind::procedure; }
};
BOOST_DESCRIBE_STRUCT(Action, (),
                      (turn, kind, name, key, agent, reason, available, result, cost, interpretation, update, challenge,
                       engine_probabilities))

// It used a turn, and revealed nothing.
struct RefusedOrder {
  std::size_t turn = 0;
  std::string name;
  std::string reason;
  bool is_invalid = false;  // Else it was a repeat, or beyond a limit
};
BOOST_DESCRIBE_STRUCT(RefusedOrder, (), (turn, name, reason, is_invalid))

enum class Grade : std::uint8_t { HIGH_YIELD, LOW_YIELD, CRITICAL_ERROR };
BOOST_DESCRIBE_ENUM(Grade, HIGH_YIELD, LOW_YIELD, CRITICAL_ERROR)

struct ActionGrade {
  std::size_t turn = 0;
  AgentRole agent = AgentRole::orchestrator;
  std::string action;
  Grade grade = Grade::LOW_YIELD;
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(ActionGrade, (), (turn, agent, action, grade, reason))

struct Workup {
  std::string id;
  std::string history;
  Keyed<std::string> agents;   // Each role's model; "none" for its offline form, "off" or "user"
  DifferentialUpdate opening;  // From the history alone
  Keyed<double> opening_probabilities;
  std::vector<Action> actions;
  std::vector<RefusedOrder> refused_orders;
  WorkupState state;
  std::optional<std::string> diagnosis;
  std::string management;
  std::vector<Hypothesis> engine_hypotheses;  // These three rest on all that was revealed
  std::vector<Hypothesis> cant_miss;
  std::vector<LabValue> critical_labs;
  std::vector<UnreadLab> unread_labs;
  std::size_t turns = 0;
  std::size_t orders = 0;
  double cost = 0;
  std::string stop_reason;
  bool finished = false;            // Else `stop_reason` says what ended it
  bool needed_repair = false;       // Some reply of the orchestrator's
  std::vector<ActionGrade> grades;  // Only where the answer is known
  std::vector<std::string> warnings;
  Usage usage;
  std::optional<std::string> run;
  std::string notice{not_a_device};
};
BOOST_DESCRIBE_STRUCT(Workup, (),
                      (id, history, agents, opening, opening_probabilities, actions, refused_orders, state, diagnosis,
                       management, engine_hypotheses, cant_miss, critical_labs, unread_labs, turns, orders, cost,
                       stop_reason, finished, needed_repair, grades, warnings, usage, run, notice))

struct FailedWorkup : Workup {
  std::string error;
};
BOOST_DESCRIBE_STRUCT(FailedWorkup, (Workup), (error))

}  // namespace noso
