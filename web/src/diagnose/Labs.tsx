import type { Briefing, LabTrend, LabValue } from "../api/types";
import { Card } from "../ui/Card";
import { classes } from "../ui/format";
import { rangeOf, remarksOn, valueOf } from "./labText";
import { RangeBar } from "./RangeBar";
import { Trend } from "./Trend";

function LabRow({ lab, earlier, trend }: { lab: LabValue; earlier: LabValue[]; trend?: LabTrend }) {
  return (
    <li className={classes("lab", lab.flag, lab.is_critical && "critical")}>
      <span>
        {lab.name}
        <small>{remarksOn(lab)}</small>
      </span>
      <span className="value">
        <b>{valueOf(lab)}</b> {lab.flag !== "normal" && <span className="flag">{lab.flag}</span>}
        <small>{lab.unit}</small>
      </span>
      <span className="range">
        <RangeBar lab={lab} earlier={earlier} />
        <small>{rangeOf(lab)}</small>
      </span>
      {trend && <Trend trend={trend} />}
      {!trend && earlier.length > 0 && <small className="trend">Also: {earlier.map(valueOf).join(", ")}</small>}
    </li>
  );
}

export function Labs({ briefing }: { briefing: Briefing }) {
  const groups = [
    ["Labs", briefing.analyzed_labs],
    ["Vital signs", briefing.vitals],
  ] as const;
  const urgency = (lab: LabValue) => Number(lab.is_critical) + Number(lab.flag !== "normal");
  return groups
    .filter(([, labs]) => labs.length > 0)
    .map(([title, labs]) => (
      <Card key={title} title={title} className="labs">
        <ul className="rows">
          {labs
            .filter((lab) => lab.latest)
            .sort((a, b) => urgency(b) - urgency(a))
            .map((lab, index) => (
              <LabRow
                key={index}
                lab={lab}
                earlier={labs.filter((other) => other.test_name === lab.test_name && !other.latest)}
                trend={briefing.trends.find((trend) => trend.test_name === lab.test_name)}
              />
            ))}
        </ul>
      </Card>
    ));
}
