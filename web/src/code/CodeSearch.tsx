import { useState } from "react";
import { api } from "../api/api";
import type { CodeHit } from "../api/types";
import { useTask } from "../api/useTask";
import { Card } from "../ui/Card";
import { Status } from "../ui/Status";

export function CodeSearch({ onPick }: { onPick: (code: string) => void }) {
  const [query, setQuery] = useState("");
  const task = useTask<CodeHit[]>();
  return (
    <Card title="Find a code">
      <form
        className="inline"
        onSubmit={(event) => {
          event.preventDefault();
          task.start((signal) => api.searchCodes(query, signal));
        }}
      >
        <input
          type="search"
          aria-label="Words of a title"
          placeholder="Words of a title or synonym"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <button disabled={!query.trim()}>Search</button>
      </form>
      <Status task={task} doing="Searching" />
      {task.value?.length === 0 && <p className="hint">No code has those words.</p>}
      {task.value && (
        <ul>
          {task.value.map(({ code, title, billable }) => (
            <li key={code}>
              <button type="button" className="code-row" title="Add it to your codes" onClick={() => onPick(code)}>
                <code>{code}</code>
                <span>
                  {title} {!billable && <span className="tag">not billable</span>}
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
