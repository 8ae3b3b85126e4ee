import type { ActionGrade } from "../api/types";
import { capitalized, label } from "../ui/format";

const tones = { HIGH_YIELD: "accent", LOW_YIELD: "", CRITICAL_ERROR: "danger" };

export function Grades({ grades }: { grades: ActionGrade[] }) {
  return grades.map(({ grade, agent, reason }, index) => (
    <p key={index} className="hint grade">
      <span className={`tag ${tones[grade]}`}>{label(grade)}</span> {label(agent)}: {capitalized(reason)}
    </p>
  ));
}
