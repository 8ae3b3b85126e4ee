import { json } from "./http";
import { stream, type Watcher } from "./stream";
import type * as T from "./types";

export type Growing = Pick<T.Traversal, "batch_data">;

const part = encodeURIComponent;

export const api = {
  settings: (signal: AbortSignal) => json<T.ServerSettings>("/api/settings", { signal }),

  read: (body: T.CaseRequest, signal: AbortSignal) => json<T.ReadFile>("/api/read", { body, signal }),
  diagnose: (body: T.CaseRequest, signal: AbortSignal) => json<T.Briefing>("/api/diagnose", { body, signal }),
  consult: (body: T.RequestOf<"consult">, watcher: Watcher<T.Consultation>) =>
    stream<T.Consultation>("/api/consult", body, watcher),
  workup: (body: T.RequestOf<"workup">, watcher: Watcher<T.Workup>) => stream<T.Workup>("/api/workup", body, watcher),

  traverse: (body: T.RequestOf<"traverse">, watcher: Watcher<Growing>) =>
    stream<T.Traversal, Growing>("/api/traverse", body, watcher),
  rewind: (body: T.RequestOf<"rewind">, watcher: Watcher<Growing>) =>
    stream<T.Traversal, Growing>("/api/traverse/rewind", body, watcher),
  traversal: (id: string, signal: AbortSignal) => json<T.Traversal>(`/api/traverse/${part(id)}`, { signal }),
  score: (id: string, body: T.RequestOf<"score_traversal">, signal: AbortSignal) =>
    json<T.CodeRun>(`/api/traverse/${part(id)}/score`, { body, signal }),

  codeTree: (body: T.RequestOf<"get_icd_tree">, signal: AbortSignal) =>
    json<T.CodeTree>("/api/icd/tree", { body, signal }),
  describeCode: (code: string, signal: AbortSignal) =>
    json<T.CodeDescription>(`/api/icd/codes/${part(code)}`, { signal }),
  searchCodes: (query: string, signal: AbortSignal) =>
    json<T.CodeHit[]>(`/api/icd/search?limit=8&query=${part(query)}`, { signal }),

  runs: (signal: AbortSignal) => json<T.RunSummary[]>("/api/runs", { signal }),
  run: (id: string, signal: AbortSignal) => json<T.StoredRun>(`/api/runs/${part(id)}`, { signal }),
  deleteRun: (id: string, signal: AbortSignal) => json<unknown>(`/api/runs/${part(id)}`, { method: "DELETE", signal }),
};
