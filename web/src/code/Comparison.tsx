import { useState } from "react";
import type { Traversal } from "../api/types";
import { Select } from "../ui/Choice";
import { counted } from "../ui/format";
import { BothTree, type Side } from "./BothTree";
import { nameOf, stepName } from "./graph";
import { runName } from "./useCodings";

const listed = (codes: string[]): string => codes.map(nameOf).join(", ") || "nothing";

function ChangedSteps({ before, after }: { before: Traversal; after: Traversal }) {
  return Object.entries(after.batch_data).map(([id, { selected }]) => {
    const earlier = before.batch_data[id]?.selected;
    if (!earlier || [...earlier].sort().join() === [...selected].sort().join()) return null;
    return (
      <p key={id} className="hint">
        At {stepName(id)}: {listed(earlier)} → {listed(selected)}
      </p>
    );
  });
}

export function Comparison({ run, runs }: { run: Traversal; runs: Traversal[] }) {
  const others = runs.filter((each) => each !== run);
  const [otherId, setOtherId] = useState(run.forked_from);
  const other = others.find(({ id }) => id === otherId) ?? others.at(-1);
  if (!other)
    return (
      <p className="empty">There is one run so far. Rewind from a node, or edit and run the same note another way.</p>
    );

  const sideOf = (each: Traversal): Side => ({ name: runName(each, runs), codes: each.codes.map(({ code }) => code) });
  const [first, second] = [sideOf(other), sideOf(run)];
  const titles = new Map([...other.codes, ...run.codes].map(({ code, title }) => [code, title]));
  const differing = [...titles].filter(([code]) => first.codes.includes(code) !== second.codes.includes(code));
  const cell = ({ codes }: Side, code: string, tone: string) => (
    <td>{codes.includes(code) ? <span className={`tag ${tone}`}>No. {codes.indexOf(code) + 1}</span> : "–"}</td>
  );
  const sameness =
    first.codes.join() === second.codes.join()
      ? "The codes and their sequence are the same."
      : "The codes are the same, in another sequence.";
  return (
    <>
      <div className="spread">
        <p>
          {differing.length === 0
            ? sameness
            : `${counted(titles.size - differing.length, "code")} in both, and ${differing.length} in only one.`}
        </p>
        <div className="picker">
          <Select
            label="Compared with"
            value={other.id}
            options={others.map((each) => [each.id, runName(each, runs)] as const)}
            onChange={setOtherId}
          />
        </div>
      </div>
      {differing.length > 0 && (
        <table aria-label="Differences">
          <thead>
            <tr>
              <th>Code</th>
              <th>{first.name}</th>
              <th>{second.name}</th>
            </tr>
          </thead>
          <tbody>
            {differing.map(([code, title]) => (
              <tr key={code}>
                <td>
                  <code>{code}</code> {title}
                </td>
                {cell(first, code, "first")}
                {cell(second, code, "second")}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <ChangedSteps before={other} after={run} />
      <BothTree first={first} second={second} />
    </>
  );
}
