import { useState } from "react";
import type { CodingBatch, RequestOf, Traversal } from "../api/types";
import { Card } from "../ui/Card";
import { Segments } from "../ui/Choice";
import { capitalized } from "../ui/format";
import { BatchForm } from "./BatchForm";
import { CodeNotes } from "./CodeNotes";
import { linkNames, nameOf, root, type Graph } from "./graph";

export type Revision = Omit<RequestOf<"rewind">, "id">;

interface Props {
  code?: string;
  graph: Graph;
  note: string;
  run?: Traversal;
  batches: Record<string, CodingBatch>;
  onRewind?: (revision: Revision) => void;
}

const kindNames = { ...linkNames, children: "Its parts", sevenChrDef: "7th character", zeroShot: "All at once" };

export function Inspector({ code, graph, note, run, batches, onRewind }: Props) {
  const [chosen, setChosen] = useState<string>();
  const assigned = [...(run?.codes ?? []), ...(run?.set_aside ?? [])].find((each) => each.code === code);
  const title = graph.nodes.get(code ?? "")?.title ?? assigned?.title;
  if (code === undefined || title === undefined) {
    return (
      <p className="empty inspector">
        Choose a node to see its candidates, reasoning and evidence, or to rewind from it.
      </p>
    );
  }
  const own = Object.entries(batches).filter(([, batch]) => batch.node_id === code);
  const leading = Object.entries(batches).filter(([, batch]) => batch.selected.includes(code));
  const steps = [
    ...own.map(([id, { kind }]) => [id, kindNames[kind]] as const),
    ...leading.map(
      ([id, { node_id, kind }]) =>
        [id, `${kind in linkNames ? "Linked from" : "Chosen under"} ${nameOf(node_id)}`] as const,
    ),
  ];
  const id = chosen ?? steps[0]?.[0];
  const batch = batches[id ?? ""];
  return (
    <Card title="Node" className="inspector">
      <p className="subject">
        <code>{nameOf(code)}</code> {title}
      </p>
      {assigned && (
        <p>
          <b>{run?.codes.includes(assigned) ? "Assigned" : "Set aside"}.</b> {capitalized(assigned.reason)}
        </p>
      )}
      {id && batch && (
        <>
          <Segments label="Step" value={id} options={steps} onChange={setChosen} />
          <BatchForm key={id} id={id} batch={batch} note={note} run={run} onRewind={onRewind} />
        </>
      )}
      {code !== root && (
        <details>
          <summary>Notes of the tabular list</summary>
          <CodeNotes code={code} />
        </details>
      )}
    </Card>
  );
}
