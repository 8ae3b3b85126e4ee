import type { Briefing } from "../api/types";
import { Card } from "../ui/Card";
import { figure, label } from "../ui/format";

export function Patterns({ briefing }: { briefing: Briefing }) {
  const { criteria, collectively_abnormal: collective } = briefing;
  const ratios = briefing.diagnostic_ratios.filter((ratio) => ratio.flag !== "normal");
  if (criteria.length + collective.length + ratios.length === 0) return null;
  return (
    <Card title="Criteria and patterns" className="patterns">
      <ul className="rows">
        {criteria.map((each) => (
          <li key={each.criteria}>
            <b>{each.name}</b>{" "}
            <span className={each.verdict === "met" ? "tag accent" : "tag"}>{label(each.verdict)}</span>
            <p className="hint">
              Score {each.points}, threshold {each.points_needed}.
              {each.met.length > 0 && ` Met: ${each.met.join("; ")}.`}
              {each.unknown.length > 0 && ` Unknown: ${each.unknown.join("; ")}.`}
            </p>
          </li>
        ))}
        {ratios.map((ratio) => (
          <li key={ratio.name}>
            <b>
              {ratio.name} {figure(ratio.value, 3)}
            </b>{" "}
            <span className="tag warning">{label(ratio.flag)}</span>
            <p className="hint">{ratio.interpretation}</p>
          </li>
        ))}
        {collective.map((pattern) => (
          <li key={pattern.pattern_name}>
            <b>{pattern.name}</b> <span className="tag">Abnormal together</span>
            <p className="hint">{pattern.matched_analytes.map(label).join(", ")}</p>
          </li>
        ))}
      </ul>
    </Card>
  );
}
