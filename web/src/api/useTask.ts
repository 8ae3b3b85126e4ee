import { useCallback, useEffect, useRef, useState } from "react";

export type Work<Value> = (signal: AbortSignal, publish: (soFar: Value) => void) => Promise<Value>;

export interface TaskState<Value> {
  status: "idle" | "running" | "done" | "failed" | "stopped";
  value?: Value;
  error?: string;
}

export interface Task<Value> extends TaskState<Value> {
  // With `keep`, the last value stays in sight until there is a new one.
  start: (work: Work<Value>, options?: { keep: boolean }) => void;
  stop: () => void;
  reset: () => void;
}

// One request at a time: starting another abandons the one under way, so a late answer never replaces a newer one.
export function useTask<Value = void>(): Task<Value> {
  const [state, setState] = useState<TaskState<Value>>({ status: "idle" });
  const current = useRef<AbortController>(null);
  useEffect(() => () => current.current?.abort(), []);

  const start = useCallback<Task<Value>["start"]>((work, options) => {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    const update = (change: TaskState<Value>) => {
      if (!signal.aborted) setState((last) => ({ value: last.value, ...change }));
    };
    setState((last) => ({ status: "running", value: options?.keep ? last.value : undefined }));
    work(signal, (value) => update({ status: "running", value })).then(
      (value) => update({ status: "done", value }),
      (error: unknown) => update({ status: "failed", error: error instanceof Error ? error.message : String(error) }),
    );
  }, []);
  const stop = useCallback(() => {
    current.current?.abort();
    setState((last) => ({ status: "stopped", value: last.value }));
  }, []);
  const reset = useCallback(() => {
    current.current?.abort();
    setState({ status: "idle" });
  }, []);
  return { ...state, start, stop, reset };
}

// Runs `work` again whenever it changes, so it should come from useCallback.
export function useLoaded<Value>(work: Work<Value>): Task<Value> {
  const task = useTask<Value>();
  const { start } = task;
  useEffect(() => start(work), [start, work]);
  return task;
}
