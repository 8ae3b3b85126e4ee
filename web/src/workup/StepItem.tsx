import { capitalized, classes, label } from "../ui/format";
import { Warnings } from "../ui/Status";
import { Grades } from "./Grades";
import type { Stage } from "./stages";

interface Props {
  index: number;
  stage: Stage;
  history: string;
  isCurrent: boolean;
}

function Remark({ who, text }: { who: string; text?: string }) {
  return text ? (
    <p className="hint">
      <b>{who}:</b> {text}
    </p>
  ) : null;
}

export function StepItem({ index, stage: { action, grades }, history, isCurrent }: Props) {
  const reading = action?.interpretation;
  const doubts = [
    ...(reading?.lab_claim_checks.flatMap(({ discrepancy }) => discrepancy ?? []) ?? []),
    ...(reading?.overlooked.map((key) => `${label(key)} is abnormal, and was passed over`) ?? []),
  ];
  return (
    <li
      className={classes("step", action?.challenge?.send_back && "sent-back")}
      aria-current={isCurrent ? "step" : undefined}
    >
      <span className="number">{index}</span>
      <div>
        <div className="spread">
          <span>
            <b>{action?.name ?? "History"}</b>{" "}
            {action && (
              <span className={classes("tag", action.challenge?.send_back && "warning")}>{label(action.kind)}</span>
            )}{" "}
            {action?.available === false && <span className="tag warning">Not in the chart</span>}
          </span>
          {action && action.cost > 0 && <span className="hint figure">cost {action.cost}</span>}
        </div>
        <Remark who="Why" text={action?.reason} />
        <p className="result">{capitalized(action?.result ?? history.replace(/\n+/g, "\n"))}</p>
        <Remark who="Alternatives" text={action?.challenge?.alternatives.join(", ")} />
        <Remark who="Lab interpreter" text={reading?.interpretation} />
        <Remark who="Tracker" text={action?.update?.reasoning} />
        <Warnings warnings={doubts} />
        <Grades grades={grades} />
      </div>
    </li>
  );
}
