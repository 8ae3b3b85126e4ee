import type { Evidence, Hypothesis } from "../api/types";
import { capitalized, figure, percent, signed } from "../ui/format";

const prefixes: Partial<Record<Evidence["kind"], string>> = { absent: "Absent: ", partial: "In part: " };

// The commonest source is cut short, and the caption spells it out.
function remarkOn({ finding, reasoning, likelihood_ratio: ratio, strength, source }: Evidence): string {
  const said = reasoning.toLowerCase() !== finding.toLowerCase() && reasoning;
  const parts = [
    said,
    strength < 0.75 && `counted at ${percent(strength)}`,
    source !== "fitted weight" && `ratio ${figure(ratio, 2)}`,
    source === "model-written estimate" ? "estimate" : source,
  ];
  return parts.filter(Boolean).join(" · ");
}

// Each term of the log odds, as a bar to one side of a line.
export function EvidenceChart({ hypothesis }: { hypothesis: Hypothesis }) {
  const terms = [...hypothesis.evidence_for, ...hypothesis.evidence_against].sort((a, b) => b.log_ratio - a.log_ratio);
  const least = Math.min(-0.5, ...terms.map((term) => term.log_ratio));
  const most = Math.max(0.5, ...terms.map((term) => term.log_ratio));
  const x = (value: number) => ((value - least) / (most - least)) * 100;
  return (
    <figure className="evidence" aria-label={`Evidence for ${hypothesis.name}`}>
      {terms.map((term, index) => (
        <div key={index} className={term.log_ratio < 0 ? "against" : "for"}>
          <span>
            {capitalized((prefixes[term.kind] ?? "") + term.finding)}
            <small>{remarkOn(term)}</small>
          </span>
          <svg aria-hidden>
            <rect
              x={`${x(Math.min(0, term.log_ratio))}%`}
              width={`${Math.abs(x(term.log_ratio) - x(0))}%`}
              y="7"
              height="12"
              rx="2"
            />
            <line x1={`${x(0)}%`} x2={`${x(0)}%`} y2="100%" />
          </svg>
          <span className="weight">{signed(term.log_ratio)}</span>
        </div>
      ))}
      <figcaption className="hint">
        What each adds to the log odds, from a prior of 1 in {figure(1 / hypothesis.prior_probability, 2)}. Estimates
        are model-written.
        {hypothesis.orphan_findings.length > 0 && ` It does not account for: ${hypothesis.orphan_findings.join(", ")}.`}
      </figcaption>
    </figure>
  );
}
