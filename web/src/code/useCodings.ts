import { useCallback, useState } from "react";
import { api, type Growing } from "../api/api";
import type { Watcher } from "../api/stream";
import type { Traversal } from "../api/types";
import { useTask, type Task } from "../api/useTask";

export type Job = (watcher: Watcher<Growing>) => Promise<Traversal>;

export interface Codings {
  runs: Traversal[]; // Of one note, oldest first
  note?: string;
  growing: Task<Growing | undefined>; // The traversal under way, or as far as it came
  // Runs each job in turn. A new note sets aside the runs of the last one.
  start: (note: string, jobs: Job[]) => void;
  open: (id: string) => void;
  clear: () => void;
}

export function useCodings(): Codings {
  const [{ note, runs }, setState] = useState<{ note?: string; runs: Traversal[] }>({ runs: [] });
  const growing = useTask<Growing | undefined>();
  const { start: begin, reset } = growing;
  const add = useCallback((text: string, more: Traversal[]) => {
    setState((last) => {
      const kept = last.note === text ? last.runs.filter((run) => !more.some(({ id }) => id === run.id)) : [];
      return { note: text, runs: [...kept, ...more] };
    });
  }, []);

  const start = (text: string, jobs: Job[]) => {
    add(text, []);
    begin(async (signal, onState) => {
      for (const job of jobs) add(text, [await job({ signal, onState })]);
      return undefined;
    });
  };
  const open = useCallback(
    (id: string) => {
      setState({ runs: [] });
      begin(async (signal) => {
        const run = await api.traversal(id, signal);
        // The original may have been deleted.
        const original = run.forked_from ? await api.traversal(run.forked_from, signal).catch(() => null) : null;
        if (!signal.aborted) add(run.clinical_note, original ? [original, run] : [run]);
        return undefined;
      });
    },
    [add, begin],
  );
  const clear = () => {
    reset();
    setState({ runs: [] });
  };
  return { runs, note, growing, start, open, clear };
}

export function runName(run: Traversal, runs: Traversal[]): string {
  const method = run.options.zero_shot ? "Zero-shot" : "Stepwise";
  const original = runs.findIndex(({ id }) => id === run.forked_from) + 1;
  const fork = original > 0 ? `Fork of ${original}` : "Fork";
  return `${runs.indexOf(run) + 1}. ${run.forked_from ? fork : method}`;
}
