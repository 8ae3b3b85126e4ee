import type { UnreadLab } from "../api/types";
import { Card } from "../ui/Card";
import { capitalized } from "../ui/format";
import { asGiven } from "./labText";

export function NotRead({ labs, text }: { labs: UnreadLab[]; text: string[] }) {
  if (labs.length + text.length === 0) return null;
  return (
    <Card title="Not read" className="not-read warning" aside="Left out of the reasoning">
      <ul className="rows">
        {labs.map((lab, index) => (
          <li key={index}>
            <b>
              {lab.name_as_given} {asGiven(lab)}
            </b>
            <p className="hint">{capitalized(lab.reason)}</p>
          </li>
        ))}
        {text.map((words, index) => (
          <li key={index}>
            <q>{words}</q>
          </li>
        ))}
      </ul>
    </Card>
  );
}
