import type { Action, ActionGrade, Workup } from "../api/types";

type Update = Workup["opening"];

// What was known after the history, and after each action.
export interface Stage {
  action?: Action;
  update: Update; // The tracker's latest
  probabilities: Record<string, number>; // The engine's, for its first ten
  grades: ActionGrade[];
}

// A turn may hold an order and a challenge. A grade names its action last: "reading of Lipase".
function isOf(grade: ActionGrade, action: Action): boolean {
  const isChallenge = grade.action === `challenge of ${action.name}`;
  return (
    grade.turn === action.turn && grade.action.endsWith(action.name) && isChallenge === (action.kind === "challenge")
  );
}

export function stagesOf(workup: Workup): Stage[] {
  let last: Stage = { update: workup.opening, probabilities: workup.opening_probabilities, grades: [] };
  const stages = [last];
  for (const action of workup.actions) {
    const grades = workup.grades.filter((grade) => isOf(grade, action));
    last = { action, update: action.update ?? last.update, probabilities: action.engine_probabilities, grades };
    stages.push(last);
  }
  return stages;
}
