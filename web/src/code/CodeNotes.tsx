import { useCallback } from "react";
import { api } from "../api/api";
import { useLoaded } from "../api/useTask";
import { label } from "../ui/format";
import { Status } from "../ui/Status";
import { nameOf } from "./graph";

export function CodeNotes({ code }: { code: string }) {
  const task = useLoaded(useCallback((signal: AbortSignal) => api.describeCode(code, signal), [code]));
  if (!task.value) return <Status task={task} doing="Looking it up" />;
  const { notes } = task.value;
  if (notes.length === 0) return <p className="hint">The tabular list has no notes for it.</p>;
  const headings = notes.map(({ kind, from }) =>
    from === code ? label(kind) : `${label(kind)}, from ${nameOf(from)}`,
  );
  return (
    <dl className="pairs notes">
      {[...new Set(headings)].map((heading) => (
        <div key={heading}>
          <dt>{heading}</dt>
          <dd>
            {notes
              .filter((_, index) => headings[index] === heading)
              .map(({ text }) => text)
              .join("; ")
              .replaceAll(":;", ":")}
          </dd>
        </div>
      ))}
    </dl>
  );
}
