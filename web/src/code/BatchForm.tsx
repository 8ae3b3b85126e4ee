import { useState } from "react";
import type { CodingBatch, Traversal } from "../api/types";
import { useModel } from "../settings/model";
import { spanOf } from "../ui/spans";
import { nameOf } from "./graph";
import type { Revision } from "./Inspector";

interface Props {
  id: string;
  batch: CodingBatch;
  note: string;
  run?: Traversal;
  onRewind?: (revision: Revision) => void;
}

// One decision, and the two ways to make it again.
export function BatchForm({ id, batch, note, run, onRewind }: Props) {
  const model = useModel();
  const [selected, setSelected] = useState(batch.selected);
  const [feedback, setFeedback] = useState("");
  const isChanged = [...selected].sort().join() !== [...batch.selected].sort().join();
  const toggle = (code: string) =>
    setSelected(selected.includes(code) ? selected.filter((each) => each !== code) : [...selected, code]);
  const given = run?.feedback_map[id];
  return (
    <>
      <p className="reasoning">
        <span className="tag">{batch.selector}</span> {batch.reasoning}
      </p>
      {given && (
        <p className="reasoning">
          <span className="tag accent">feedback</span> {given}
        </p>
      )}
      <ul className="candidates" aria-label="Candidates">
        {batch.candidates.map(({ code, title }) => (
          <li key={code}>
            <label>
              <input
                type="checkbox"
                disabled={!onRewind}
                checked={selected.includes(code)}
                onChange={() => toggle(code)}
              />
              <code>{nameOf(code)}</code>
              <span>
                {title}
                {batch.evidence
                  .filter((each) => each.code === code && each.text)
                  .map(({ text }, index) => (
                    <small key={index}>
                      <q>{text}</q> {!spanOf(text, note) && <span className="tag danger">not in the note</span>}
                    </small>
                  ))}
              </span>
            </label>
          </li>
        ))}
      </ul>
      {onRewind && (
        <div className="controls">
          <button
            type="button"
            className="primary"
            disabled={!isChanged}
            onClick={() => onRewind({ batch_id: id, selected, ...(model.isOn ? {} : model.request) })}
          >
            Rewind with this choice
          </button>
          {model.isOn ? (
            <form
              className="inline"
              onSubmit={(event) => {
                event.preventDefault();
                onRewind({ batch_id: id, feedback, ...model.request });
              }}
            >
              <input
                aria-label="Feedback"
                placeholder="Or tell the model what it got wrong"
                spellCheck={false}
                value={feedback}
                onChange={(event) => setFeedback(event.target.value)}
              />
              <button disabled={!feedback.trim()}>Rewind with feedback</button>
            </form>
          ) : (
            <span className="hint">Change the ticks to fork the run from this step.</span>
          )}
        </div>
      )}
    </>
  );
}
