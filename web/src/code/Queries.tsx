import type { Traversal } from "../api/types";
import { Card } from "../ui/Card";

export function Queries({ queries }: { queries: Traversal["queries"] }) {
  if (queries.length === 0) return null;
  return (
    <Card title="Ask the clinician" className="warning">
      <ul className="rows">
        {queries.map(({ code, question, choices }, index) => (
          <li key={index}>
            <code>{code}</code> {question}
            <small>{choices.join("; ")}</small>
          </li>
        ))}
      </ul>
    </Card>
  );
}
