import { useCallback } from "react";
import { api } from "../api/api";
import { useLoaded } from "../api/useTask";
import { Status } from "../ui/Status";
import { graphOfBoth } from "./graph";
import { Tree } from "./Tree";

export interface Side {
  name: string;
  codes: string[];
}

export function BothTree({ first, second }: { first: Side; second: Side }) {
  const codes = [...new Set([...first.codes, ...second.codes])].join(" ");
  const task = useLoaded(useCallback((signal: AbortSignal) => api.codeTree({ codes: [codes] }, signal), [codes]));
  if (!codes) return null;
  if (!task.value) return <Status task={task} doing="Drawing" />;
  const tones = { final: "In both", first: `Only in ${first.name}`, second: `Only in ${second.name}` };
  return <Tree graph={graphOfBoth(task.value, first.codes, second.codes)} tones={tones} />;
}
