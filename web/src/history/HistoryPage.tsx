import { useState } from "react";
import { api } from "../api/api";
import type { RunSummary } from "../api/types";
import { useLoaded } from "../api/useTask";
import { Status } from "../ui/Status";

const kinds: Record<string, string> = {
  code: "Coding",
  diagnose: "Consultation",
  workup: "Work-up",
  evolve: "Evolution",
};
const pageSize = 50;

function RunRow({ run, onDelete }: { run: RunSummary; onDelete: () => void }) {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <li className="run">
      <span className="tag">{kinds[run.kind] ?? run.kind}</span>
      <span>
        <a href={`#/${run.kind === "code" ? "code" : "history"}/${encodeURIComponent(run.run)}`}>{run.summary}</a>
        <small>
          {new Date(run.created_at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })} · {run.run}
          {run.forked_from && ` · a fork of ${run.forked_from}`}
        </small>
      </span>
      <span className="actions">
        {isAsking && (
          <button type="button" className="danger" onClick={onDelete}>
            Delete for good
          </button>
        )}
        <button type="button" onClick={() => setIsAsking(!isAsking)}>
          {isAsking ? "Keep" : "Delete"}
        </button>
      </span>
    </li>
  );
}

export function HistoryPage() {
  const runs = useLoaded(api.runs);
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(pageSize);
  const found = runs.value?.filter((run) =>
    `${kinds[run.kind]} ${run.summary} ${run.run}`.toLowerCase().includes(query.toLowerCase()),
  );
  const remove = ({ run }: RunSummary) =>
    runs.start((signal) => api.deleteRun(run, signal).then(() => api.runs(signal)), { keep: true });
  return (
    <div className="stack narrow">
      <div className="headline">
        <h1>History</h1>
        <input
          type="search"
          aria-label="Filter"
          placeholder="Filter"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      </div>
      <Status task={runs} doing="Loading" />
      {found?.length === 0 && (
        <p className="empty">
          {query
            ? "No saved run matches."
            : "Nothing is saved yet. Each coding run, and each run with a model, will be here."}
        </p>
      )}
      {found && found.length > 0 && (
        <div className="card">
          <ul className="rows" aria-label="Saved runs">
            {found.slice(0, limit).map((run) => (
              <RunRow key={run.run} run={run} onDelete={() => remove(run)} />
            ))}
          </ul>
          {found.length > limit && (
            <button type="button" onClick={() => setLimit(limit + pageSize)}>
              Show more
            </button>
          )}
        </div>
      )}
    </div>
  );
}
