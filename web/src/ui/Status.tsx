import type { Task } from "../api/useTask";
import { capitalized } from "./format";

interface Props {
  task: Pick<Task<unknown>, "status" | "error" | "stop">;
  doing: string;
  stoppable?: boolean;
}

// What a request is doing, unless it has simply succeeded.
export function Status({ task, doing, stoppable }: Props) {
  if (task.status === "failed")
    return (
      <p className="notice danger" role="alert">
        <b>That failed:</b> {task.error}
      </p>
    );
  if (task.status === "stopped")
    return (
      <p className="notice warning" role="status">
        Stopped before it finished.
      </p>
    );
  if (task.status !== "running") return null;
  return (
    <p className="notice busy" role="status">
      <span className="spinner" />
      {doing}…
      {stoppable && (
        <button type="button" onClick={task.stop}>
          Stop
        </button>
      )}
    </p>
  );
}

export function Warnings({ warnings }: { warnings: string[] }) {
  return [...new Set(warnings)].map((warning) => (
    <p key={warning} className="notice warning">
      {capitalized(warning)}
    </p>
  ));
}
