import type { ReactNode } from "react";
import type { Example } from "./examples";

interface Props {
  title: string;
  lead: string;
  examples: Example[];
  onExample: (example: Example) => void;
  children: ReactNode;
}

// A page before it has a result: its form, and examples to start from.
export function Start({ title, lead, examples, onExample, children }: Props) {
  return (
    <div className="stack narrow start">
      <div>
        <h1>{title}</h1>
        <p className="lead">{lead}</p>
      </div>
      {children}
      <h2 className="eyebrow">Or start from an example</h2>
      <div className="examples">
        {examples.map((example) => (
          <button key={example.title} type="button" onClick={() => onExample(example)}>
            <b>{example.title}</b>
            <span>{example.about}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
