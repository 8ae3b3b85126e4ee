import type { Usage } from "../api/types";
import { counted } from "./format";

interface Props {
  facts?: string[];
  models: (string | null)[];
  usage: Usage | null;
}

// Who did a run, and what it cost.
export function RunFacts({ facts = [], models, usage }: Props) {
  const named = [...new Set(models)].filter((model) => model && !["none", "off", "user"].includes(model));
  const parts = [...facts, named.length > 0 ? named.join(", ") : "No model"];
  if (usage && named.length > 0) {
    parts.push(counted(usage.calls, "call"), counted(usage.input_tokens + usage.output_tokens, "token"));
    if (usage.cached_calls > 0) parts.push(`${usage.cached_calls} from the cache`);
  }
  return <p className="hint">{parts.join(" · ")}</p>;
}
