import type { Workup } from "../api/types";
import { NotRead } from "../diagnose/NotRead";
import { Card } from "../ui/Card";
import { counted, percent } from "../ui/format";
import { RunFacts } from "../ui/RunFacts";
import { Warnings } from "../ui/Status";
import { Grades } from "./Grades";
import type { Stage } from "./stages";

export function Outcome({ workup, stages }: { workup: Workup; stages: Stage[] }) {
  const placed = stages.flatMap(({ grades }) => grades);
  const unplaced = workup.grades.filter((grade) => !placed.includes(grade));
  const facts = [
    counted(workup.turns, "turn"),
    counted(workup.orders, "order"),
    `cost ${workup.cost}`,
    `ended: ${workup.stop_reason}`,
  ];
  return (
    <>
      <Card title="Answer" className="answer" aside={workup.grades.length === 0 && "Not graded"}>
        <p className="subject">{workup.diagnosis ?? "No diagnosis"}</p>
        {workup.management && <p>{workup.management}</p>}
        <Grades grades={unplaced} />
        {workup.cant_miss.length > 0 && (
          <p className="hint">
            <span className="tag danger">Can't miss</span>{" "}
            {workup.cant_miss.map((each) => `${each.name} (${percent(each.posterior_probability)})`).join(", ")}
          </p>
        )}
        <Warnings
          warnings={workup.refused_orders.map(
            ({ turn, name, reason }) => `Turn ${turn}: "${name}" was refused: ${reason}`,
          )}
        />
        <RunFacts facts={facts} models={Object.values(workup.agents)} usage={workup.usage} />
      </Card>
      <NotRead labs={workup.unread_labs} text={[]} />
    </>
  );
}
