import { useEffect, useRef } from "react";
import type { CodingBatch, Traversal } from "../api/types";
import { Card } from "../ui/Card";
import { piecesOf, spanOf, type Span } from "../ui/spans";

interface Props {
  note: string;
  run?: Traversal;
  batches: Record<string, CodingBatch>;
  selected?: string;
}

// An assigned code knows where its evidence stands. A step on the way has only the words.
function evidenceFor(code: string, { note, run, batches }: Props): Span[] {
  const known = [...(run?.codes ?? []), ...(run?.set_aside ?? [])].find((each) => each.code === code)?.evidence ?? [];
  if (known.length > 0) return known;
  const quotes = Object.values(batches).flatMap(({ evidence }) => evidence.filter((each) => each.code === code));
  return quotes.flatMap(({ text }) => spanOf(text, note) ?? []);
}

export function Note(props: Props) {
  const { note, run, selected } = props;
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const mark = frame.current?.querySelector("mark");
    if (!frame.current || !mark) return;
    const below = mark.offsetTop - frame.current.scrollTop;
    if (below < 0 || below + mark.offsetHeight > frame.current.clientHeight)
      frame.current.scrollTop = mark.offsetTop - 60;
  }, [selected]);
  const marks = [
    ...(run?.codes ?? []).flatMap(({ evidence }) => evidence).map((span) => ({ ...span, isLit: false })),
    ...(selected ? evidenceFor(selected, props) : []).map((span) => ({ ...span, isLit: true })),
  ];
  return (
    <Card title="Note" className="note">
      <div ref={frame} className="passage" tabIndex={0}>
        {piecesOf(note, marks).map(({ start, text, marks: over }) => {
          if (over.some(({ isLit }) => isLit)) return <mark key={start}>{text}</mark>;
          return over.length > 0 ? (
            <span key={start} className="finding present">
              {text}
            </span>
          ) : (
            text
          );
        })}
      </div>
    </Card>
  );
}
