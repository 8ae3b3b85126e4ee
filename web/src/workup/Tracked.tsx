import type { Workup } from "../api/types";
import { Card } from "../ui/Card";
import { percent } from "../ui/format";
import { Meter } from "../ui/Meter";

export function Tracked({ update }: { update: Workup["opening"] }) {
  if (update.updated_differential.length === 0) return null;
  return (
    <Card title="Working differential" className="tracked">
      <div className="rows">
        {update.updated_differential
          .slice(0, 5)
          .map(({ diagnosis, probability, evidence_for, evidence_against }, index) => (
            <div key={index} className="ranked">
              <span className="share">{percent(probability)}</span>
              <b>{diagnosis}</b>
              <Meter share={probability} />
              <span className="hint">
                {evidence_for.length > 0 && `For: ${evidence_for.join(", ")}. `}
                {evidence_against.length > 0 && `Against: ${evidence_against.join(", ")}.`}
              </span>
            </div>
          ))}
      </div>
      {update.most_discriminating_next_test && (
        <p className="hint">
          <b>Most telling next:</b> {update.most_discriminating_next_test}
        </p>
      )}
    </Card>
  );
}
