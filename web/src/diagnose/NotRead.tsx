import type { UnreadLab } from "../api/types";
import { Card } from "../ui/Card";
import { capitalized, counted } from "../ui/format";
import { asGiven } from "./labText";

export function NotRead({ labs, text }: { labs: UnreadLab[]; text: string[] }) {
  if (labs.length + text.length === 0) return null;
  return (
    <Card title="Not read" className="not-read warning">
      <ul className="rows">
        {labs.map((lab, index) => (
          <li key={index}>
            <b>
              {lab.name_as_given} {asGiven(lab)}
            </b>
            <p className="hint">{capitalized(lab.reason)}</p>
          </li>
        ))}
        {text.length > 0 && (
          <li>
            <details open={text.length < 3}>
              <summary>{counted(text.length, "phrase")} of the text</summary>
              {text.map((words, index) => (
                <p key={index}>
                  <q>{words}</q>
                </p>
              ))}
            </details>
          </li>
        )}
      </ul>
    </Card>
  );
}
