import type { LabValue, UnreadLab } from "../api/types";
import { asGiven, rangeOf, valueOf } from "./labText";

export function LabAlerts({ critical, unread }: { critical: LabValue[]; unread: UnreadLab[] }) {
  const doubtful = unread.filter((lab) => lab.may_be_critical);
  if (critical.length + doubtful.length === 0) return null;
  return (
    <ul className="notice danger" aria-label="Critical values">
      {critical.map((lab, index) => (
        <li key={index}>
          <b>
            Critical: {lab.name} {valueOf(lab)} {lab.unit}
          </b>{" "}
          ({lab.flag}
          {rangeOf(lab) && `; normal ${rangeOf(lab)}`})
        </li>
      ))}
      {doubtful.map((lab, index) => (
        <li key={index}>
          <b>
            Not read, and may be critical: {lab.name_as_given} {asGiven(lab)}
          </b>{" "}
          ({lab.reason})
        </li>
      ))}
    </ul>
  );
}
