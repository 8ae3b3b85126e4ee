import { useState } from "react";
import { api } from "../api/api";
import type { CodeTree } from "../api/types";
import { useTask } from "../api/useTask";
import { Card } from "../ui/Card";
import { capitalized } from "../ui/format";
import { Status } from "../ui/Status";
import { CodeNotes } from "./CodeNotes";
import { CodeSearch } from "./CodeSearch";
import { CodesForm } from "./CodesForm";
import { graphOfTree, nameOf } from "./graph";
import { Tree } from "./Tree";

const example = "I13.0, I50.23, E11.22, N18.31, Z79.4";

export function LookupPage() {
  const [typed, setTyped] = useState("");
  const [selected, setSelected] = useState<string>();
  const task = useTask<CodeTree>();
  const draw = (codes: string) => {
    setTyped(codes);
    task.start((signal) => api.codeTree({ codes: [codes] }, signal));
  };
  const tree = task.value;
  const node = tree?.nodes.find(({ code }) => code === selected);
  return (
    <>
      <div className="headline">
        <h1>ICD-10-CM: the tree of any codes</h1>
      </div>
      <div className="columns coding">
        <div className="stack">
          <Card title="Your codes" aside={tree && `Release of ${tree.validation.release}`}>
            <CodesForm
              label="Codes, in sequence"
              placeholder="Codes, in sequence"
              action="Draw"
              typed={typed}
              onType={setTyped}
              onSubmit={draw}
            />
            <Status task={task} doing="Drawing" />
            {tree?.validation.problems.length === 0 && (
              <p className="notice good">Each is billable, and noso finds no rule broken among them.</p>
            )}
            {tree?.validation.problems.map(({ code, message, is_error }, index) => (
              <p key={index} className={is_error ? "notice danger" : "notice warning"}>
                <b>{code}.</b> {capitalized(message)}
              </p>
            ))}
          </Card>
          <CodeSearch onPick={(code) => draw([typed.trim(), code].filter(Boolean).join(", "))} />
        </div>
        <div className="stack">
          {tree && tree.nodes.length > 0 ? (
            <Card title="Tree" className="tree-card">
              <Tree graph={graphOfTree(tree)} tones={{ final: "Typed" }} selected={selected} onSelect={setSelected} />
            </Card>
          ) : (
            <p className="empty">
              Type codes to see their paths, the notes that join them, and any rule that they break.{" "}
              <button type="button" className="link" onClick={() => draw(example)}>
                Try {example}
              </button>
            </p>
          )}
          {node && (
            <Card title="Node" className="inspector" aside={node.billable ? "Billable" : "Not billable"}>
              <p className="subject">
                <code>{nameOf(node.code)}</code> {node.title}
              </p>
              <CodeNotes code={node.code} />
            </Card>
          )}
        </div>
      </div>
    </>
  );
}
