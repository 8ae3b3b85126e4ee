import { useState } from "react";
import type { Briefing, Hypothesis } from "../api/types";
import { Card } from "../ui/Card";
import { percent } from "../ui/format";
import { Meter } from "../ui/Meter";
import { HypothesisRow } from "./HypothesisRow";

const shownAtFirst = 5;

export function Differential({ briefing, uncorrected }: { briefing: Briefing; uncorrected?: Briefing }) {
  const [showsAll, setShowsAll] = useState(false);
  const all = briefing.engine_hypotheses;
  const hidden = showsAll ? [] : all.slice(shownAtFirst);
  const rest = hidden.reduce((sum, each) => sum + each.posterior_probability, briefing.p_other);
  const before = ({ disease }: Hypothesis) => {
    if (!uncorrected) return undefined;
    const earlier = uncorrected.engine_hypotheses.find((each) => each.disease === disease);
    return earlier ? percent(earlier.posterior_probability) : "unlisted";
  };
  const reasons = briefing.complexity_reasons.join("; ");
  return (
    <Card title="Differential" className="differential" aside={all.length > 0 && "Open one for its evidence"}>
      {briefing.no_diagnosis_reason && <p className="notice">No diagnosis. {briefing.no_diagnosis_reason}</p>}
      {all.length > 0 && (
        <div className="rows">
          {all.slice(0, all.length - hidden.length).map((each) => (
            <HypothesisRow key={each.disease} hypothesis={each} before={before(each)} />
          ))}
          <div className="ranked other">
            <span className="share">{percent(rest)}</span>
            <span>
              Anything else{" "}
              {hidden.length > 0 && (
                <button type="button" className="link" onClick={() => setShowsAll(true)}>
                  Show {hidden.length} more
                </button>
              )}
            </span>
            <Meter share={rest} muted />
          </div>
        </div>
      )}
      {briefing.also_present.length > 0 && (
        <div className="rows">
          <h3>Also present</h3>
          {briefing.also_present.map((each) => (
            <HypothesisRow key={each.disease} hypothesis={each} />
          ))}
        </div>
      )}
      {briefing.families.length > 0 && (
        <p className="hint">
          <b>Of any kind:</b>{" "}
          {briefing.families.map((each) => `${each.name} ${percent(each.posterior_probability)}`).join(", ")}
        </p>
      )}
      {briefing.unexplained_findings.length > 0 && (
        <p className="hint">
          <b>Unexplained:</b> {briefing.unexplained_findings.join(", ")}
        </p>
      )}
      {reasons && (
        <p className="hint">
          <b>A complex case:</b> {reasons}
        </p>
      )}
    </Card>
  );
}
