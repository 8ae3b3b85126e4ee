import type { Hypothesis } from "../api/types";
import { percent } from "../ui/format";
import { Meter } from "../ui/Meter";
import { EvidenceChart } from "./EvidenceChart";

// `before` is its probability without the user's corrections.
export function HypothesisRow({ hypothesis, before }: { hypothesis: Hypothesis; before?: string }) {
  const share = percent(hypothesis.posterior_probability);
  return (
    <details className="hypothesis">
      <summary className="ranked">
        <span className="share">{share}</span>
        <span>
          <b>{hypothesis.name}</b> <code>{hypothesis.icd10}</code>{" "}
          {before && before !== share && <span className="tag accent">was {before}</span>}
        </span>
        <Meter share={hypothesis.posterior_probability} />
        <span className="hint">{hypothesis.key_findings.join(", ")}</span>
      </summary>
      <EvidenceChart hypothesis={hypothesis} />
    </details>
  );
}
