import { send } from "./http";

type AgentEvent =
  | { type: "STATE_SNAPSHOT"; snapshot: object }
  | { type: "STATE_DELTA"; delta: { path: string; value: unknown }[] }
  | { type: "RUN_FINISHED"; result: unknown }
  | { type: "RUN_ERROR"; message: string }
  | { type: "RUN_STARTED" | "STEP_STARTED" | "STEP_FINISHED" };

// Aborting `signal` closes the connection, which stops the run.
export interface Watcher<State> {
  signal: AbortSignal;
  onState: (state: State) => void;
}

async function* eventsOf(body: NonNullable<Response["body"]>): AsyncGenerator<AgentEvent> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (;;) {
    const chunk = await reader.read().catch(() => null);
    if (!chunk || chunk.done) return;
    const blocks = (pending + chunk.value).split("\n\n");
    pending = blocks.pop() ?? "";
    for (const block of blocks) {
      if (block.startsWith("data:")) yield JSON.parse(block.slice("data:".length)) as AgentEvent;
    }
  }
}

// The server's patches only ever add a member to an object.
function withMember(state: unknown, [name, ...rest]: string[], value: unknown): unknown {
  if (name === undefined) return value;
  const members = state as Record<string, unknown>;
  return { ...members, [name]: withMember(members[name], rest, value) };
}

// Follows a run's AG-UI events, and gives its result.
export async function stream<Result, State = Result>(
  path: string,
  body: unknown,
  watcher: Watcher<State>,
): Promise<Result> {
  const response = await send(path, { body, accept: "text/event-stream", signal: watcher.signal });
  let state: unknown = {};
  for await (const event of response.body ? eventsOf(response.body) : []) {
    if (event.type === "RUN_FINISHED") return event.result as Result;
    if (event.type === "RUN_ERROR") throw new Error(event.message);
    if (event.type === "STATE_SNAPSHOT") state = event.snapshot;
    else if (event.type === "STATE_DELTA") {
      for (const { path, value } of event.delta) state = withMember(state, path.split("/").slice(1), value);
    } else continue;
    watcher.onState(state as State);
  }
  throw new Error("the connection closed before the run ended");
}
