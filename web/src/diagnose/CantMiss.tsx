import type { Hypothesis } from "../api/types";
import { Card } from "../ui/Card";
import { classes } from "../ui/format";
import { HypothesisRow } from "./HypothesisRow";

export function CantMiss({ hypotheses }: { hypotheses: Hypothesis[] }) {
  return (
    <Card title="Can't miss" className={classes("cant-miss", hypotheses.length > 0 && "danger")}>
      {hypotheses.length === 0 ? (
        <p className="hint">noso raises none besides its differential. That rules nothing out.</p>
      ) : (
        <div className="rows">
          {hypotheses.map((each) => (
            <HypothesisRow key={each.disease} hypothesis={each} />
          ))}
        </div>
      )}
    </Card>
  );
}
