import type { Finding, Passage, Reading } from "../api/types";
import { Card } from "../ui/Card";
import { capitalized } from "../ui/format";
import { corrected, keyOf, mentionsOf, readingOf, readings, type Correction } from "./corrections";
import { MarkedPassage } from "./MarkedPassage";

interface Props {
  passages: Passage[];
  findings: Finding[];
  corrections?: Correction[];
  onCorrect?: (corrections: Correction[]) => void;
}

// "symptoms[1]" and "Patient_Actor.History" as "Symptoms" and "History".
const nameOf = (field = ""): string =>
  capitalized(
    field
      .replace(/\[\d+\]/g, "")
      .split(".")
      .at(-1)
      ?.replaceAll("_", " ") ?? "",
  );

function headingOf({ field }: Passage, before: Passage | undefined): string | undefined {
  return nameOf(field) === nameOf(before?.field) ? undefined : nameOf(field);
}

export function CaseText({ passages, findings, corrections = [], onCorrect }: Props) {
  const mentions = mentionsOf(findings, corrections);
  const correct =
    onCorrect && ((finding: Finding, reading: Reading) => onCorrect(corrected(corrections, finding, reading)));
  const used = Object.entries(readings).filter(([reading]) => mentions.some((mention) => mention.reading === reading));
  return (
    <Card title="Case" className="case" aside={correct && mentions.length > 0 && "Click a finding to correct it"}>
      {passages.length === 0 && <p className="hint">This case has results, but no text.</p>}
      <div className={passages.length > 1 ? "passages" : undefined}>
        {passages.map((passage, index) => (
          <MarkedPassage
            key={index}
            heading={passages.length > 1 ? headingOf(passage, passages[index - 1]) : undefined}
            text={passage.text}
            mentions={mentions.filter((mention) => mention.field === passage.field)}
            onCorrect={correct}
          />
        ))}
      </div>
      {used.length > 0 && (
        <p className="legend">
          {used.map(([reading, name]) => (
            <span key={reading} className={`finding ${reading}`}>
              {name}
            </span>
          ))}
        </p>
      )}
      {corrections.length > 0 && (
        <ul className="rows corrections" aria-label="Corrections">
          {corrections.map(({ original, reading }) => (
            <li key={keyOf(original)} className="spread">
              <span>
                <b>{original.finding}</b>: {readingOf(original)} → {reading}
              </span>
              <button type="button" className="link" onClick={() => correct?.(original, readingOf(original))}>
                Undo
              </button>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
