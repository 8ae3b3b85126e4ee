import { useCallback, useState } from "react";
import { api } from "../api/api";
import type { CodeRun, ExpectedCode, Traversal } from "../api/types";
import { useLoaded } from "../api/useTask";
import { label } from "../ui/format";
import { Status } from "../ui/Status";
import { BothTree } from "./BothTree";
import { CodesForm } from "./CodesForm";
import { nameOf, stepName } from "./graph";

const matches = {
  exact: ["Exact", "accent"],
  undershoot: ["Stopped short", "warning"],
  overshoot: ["Went too far", "warning"],
  missed: ["Missed", "danger"],
} as const;

function whereAstray({ astray_at: at, taken }: ExpectedCode): string {
  if (at === null) return "";
  if (at === "release") return "It is not a code of this release";
  if (at === "verifier") return "The verifier set it aside";
  return `At ${stepName(at)}, the run took ${taken.map(nameOf).join(", ") || "nothing"}`;
}

function Outcome({ score }: { score: CodeRun }) {
  const [outcome] = score.cases;
  if (!outcome) return null;
  return (
    <>
      <dl className="stats">
        {score.metrics
          .filter(({ name }) => /^(micro_f1|precision|recall)$/.test(name))
          .map(({ name, value }) => (
            <div key={name}>
              <dt>{label(name.replace("micro_", ""))}</dt>
              <dd>{value.toFixed(2)}</dd>
            </div>
          ))}
      </dl>
      <table aria-label="Score">
        <tbody>
          {outcome.expected.map((each, index) => (
            <tr key={index}>
              <td>
                <code>{each.code}</code>
              </td>
              <td>
                <span className={`tag ${matches[each.match][1]}`}>{matches[each.match][0]}</span>
              </td>
              <td>{whereAstray(each)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {outcome.other.length > 0 && (
        <p className="hint">
          <b>Assigned, and not expected:</b> {outcome.other.join(", ")}
        </p>
      )}
      <BothTree
        first={{ name: "the expected codes", codes: outcome.expected.map(({ code }) => code) }}
        second={{ name: "this run", codes: outcome.given }}
      />
    </>
  );
}

interface Props {
  run: Traversal;
  expected: string;
  onExpected: (codes: string) => void;
}

export function Score({ run, expected, onExpected }: Props) {
  const [typed, setTyped] = useState(expected);
  const task = useLoaded(
    useCallback(
      async (signal: AbortSignal) =>
        expected.trim() ? api.score(run.id, { expected_codes: [expected] }, signal) : null,
      [run.id, expected],
    ),
  );
  return (
    <>
      <CodesForm
        label="Expected codes"
        placeholder="The right codes, such as I11.0, I50.32"
        action="Score"
        typed={typed}
        onType={setTyped}
        onSubmit={onExpected}
      />
      <Status task={task} doing="Scoring" />
      {task.value && <Outcome score={task.value} />}
    </>
  );
}
