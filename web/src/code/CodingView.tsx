import { useState, type ReactNode } from "react";
import { api } from "../api/api";
import { Card } from "../ui/Card";
import { Segments } from "../ui/Choice";
import { counted, label } from "../ui/format";
import { RunFacts } from "../ui/RunFacts";
import { Status, Warnings } from "../ui/Status";
import { CodeList } from "./CodeList";
import { Comparison } from "./Comparison";
import { graphOfBatches } from "./graph";
import { Inspector, type Revision } from "./Inspector";
import { Note } from "./Note";
import { Queries } from "./Queries";
import { Score } from "./Score";
import { Tree } from "./Tree";
import { runName, type Codings } from "./useCodings";

interface Props {
  note: string;
  codings: Codings;
  expected: string;
  onExpected: (codes: string) => void;
  actions: ReactNode;
}

const views = [
  ["traversal", "Traversal"],
  ["compare", "Compare"],
  ["expected", "Expected codes"],
] as const;

export function CodingView({ note, codings, expected, onExpected, actions }: Props) {
  const { runs, growing } = codings;
  const [selected, setSelected] = useState<string>();
  // What the user chose holds until there is a newer run, which is shown beside the one that it came from.
  const [choice, setChoice] = useState<{ count: number; id?: string; view: (typeof views)[number][0] }>();
  const { id, view } =
    choice?.count === runs.length
      ? choice
      : { id: runs.at(-1)?.id, view: runs.length > 1 ? ("compare" as const) : ("traversal" as const) };
  const choose = (change: { id?: string; view?: typeof view }) => {
    if (growing.status !== "running") growing.reset();
    setChoice({ count: runs.length, id, view, ...change });
  };

  const run = growing.value ? undefined : runs.find((each) => each.id === id);
  const batches = growing.value?.batch_data ?? run?.batch_data ?? {};
  const graph = graphOfBatches(
    batches,
    run?.codes.map(({ code }) => code),
    run?.final_nodes,
  );
  const inspect = (code: string) => {
    setSelected(code);
    if (run) choose({ view: "traversal" });
  };
  const rewind =
    run &&
    ((revision: Revision) => codings.start(note, [(watcher) => api.rewind({ id: run.id, ...revision }, watcher)]));
  return (
    <>
      <div className="headline">
        <h1>{run ? `${counted(run.codes.length, "code")} for this ${run.setting} note` : "Coding"}</h1>
        {runs.length > 1 && (
          <Segments
            label="Runs"
            value={run?.id ?? ""}
            options={runs.map((each) => [each.id, runName(each, runs)] as const)}
            onChange={(next) => choose({ id: next })}
          />
        )}
        {actions}
      </div>
      <Status
        task={growing}
        doing={`Deciding: ${counted(Object.keys(growing.value?.batch_data ?? {}).length, "step")} so far`}
        stoppable
      />
      {!run && runs.length > 0 && growing.status !== "running" && (
        <div>
          <button type="button" onClick={growing.reset}>
            Back to the last whole run
          </button>
        </div>
      )}
      <div className="columns coding">
        <div className="stack">
          <Note note={note} run={run} batches={batches} selected={selected} />
          {run && <CodeList run={run} selected={selected} onSelect={inspect} />}
        </div>
        <div className="stack">
          <Card
            title="Tree"
            className="tree-card"
            aside={
              run && <Segments label="View" value={view} options={views} onChange={(next) => choose({ view: next })} />
            }
          >
            {(!run || view === "traversal") && (
              <Tree
                graph={graph}
                tones={{ final: "Assigned", aside: "Reached, then set aside" }}
                selected={selected}
                onSelect={inspect}
              />
            )}
            {run && view === "compare" && <Comparison key={run.id} run={run} runs={runs} />}
            {run && view === "expected" && <Score run={run} expected={expected} onExpected={onExpected} />}
          </Card>
          {(!run || view === "traversal") && (
            <Inspector
              key={`${run?.id}:${selected}`}
              code={selected}
              graph={graph}
              note={note}
              run={run}
              batches={batches}
              onRewind={rewind}
            />
          )}
          {run && <Queries queries={run.queries} />}
          {run && <Warnings warnings={run.warnings} />}
          {run && (
            <RunFacts
              facts={[`ICD-10-CM of ${run.release}`, label(run.setting), counted(Object.keys(batches).length, "step")]}
              models={[run.model]}
              usage={run.usage}
            />
          )}
        </div>
      </div>
    </>
  );
}
