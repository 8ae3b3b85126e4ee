import type { Consultation } from "../api/types";
import { capitalized, counted, percent } from "../ui/format";
import { Meter } from "../ui/Meter";
import { RunFacts } from "../ui/RunFacts";
import { Warnings } from "../ui/Status";

function Listed({ title, items }: { title: string; items: string[] }) {
  if (items.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul className="bullets">
        {items.map((item, index) => (
          <li key={index}>{capitalized(item)}</li>
        ))}
      </ul>
    </div>
  );
}

const doubts = {
  confirmed: "",
  contradicted: " (the case says otherwise)",
  not_found: " (not in the case)",
  unchecked: " (unchecked)",
};

function checked({ finding, supports, grounding }: Consultation["hypotheses"][number]["evidence"][number]): string {
  return `${supports ? "" : "against: "}${finding}${doubts[grounding]}`;
}

// The team's differential, with all that the engine found when it checked it.
export function Opinion({ consultation: held }: { consultation: Consultation }) {
  const challenge = held.iterations.findLast((round) => round.challenge)?.challenge;
  // With no model, the team's differential only repeats the engine's.
  const isOwn = held.agents.diagnostician !== "none";
  const ending = held.finished ? capitalized(held.convergence_reason) : "Unfinished";
  return (
    <>
      {!held.finished && held.errors.length > 0 && (
        <p className="notice danger" role="alert">
          <b>It ended early:</b> {held.errors.at(-1)}
        </p>
      )}
      {isOwn ? (
        <p>{held.summary}</p>
      ) : (
        held.finished && !challenge?.objections.length && <p>The rules raise no objection.</p>
      )}
      <Warnings
        warnings={[
          ...held.divergence_flags.map((flag) => flag.message),
          ...held.verification_result.warnings,
          ...(held.finished ? held.errors : held.errors.slice(0, -1)),
        ]}
      />
      <div className="rows" hidden={!isOwn}>
        {held.hypotheses.map((each) => (
          <div key={each.rank} className="ranked">
            <span className="share">{percent(each.posterior_probability)}</span>
            <span>
              <b>{each.name}</b>{" "}
              <span className="tag">
                {each.engine_probability === null ? "not ranked by noso" : `noso: ${percent(each.engine_probability)}`}
              </span>
            </span>
            <Meter share={each.posterior_probability} />
            <span className="hint">{each.evidence.map(checked).join(", ")}</span>
          </div>
        ))}
      </div>
      <Listed title="Objections" items={challenge?.objections ?? []} />
      <Listed title="Alternatives" items={challenge?.alternatives ?? []} />
      {isOwn && <Listed title="Tests" items={held.recommended_tests} />}
      <Listed title="Not known" items={held.knowledge_gaps} />
      <Listed
        title="Literature"
        items={held.literature_findings.map((each) => `${each.finding_description} (${each.source})`)}
      />
      <RunFacts
        facts={[counted(held.iterations.length, "round"), ending]}
        models={Object.values(held.agents)}
        usage={held.usage}
      />
    </>
  );
}
