import { useState } from "react";
import type { Finding, Reading } from "../api/types";
import { classes } from "../ui/format";
import { piecesOf } from "../ui/spans";
import type { Mention } from "./corrections";
import { ReadingMenu } from "./ReadingMenu";

interface Props {
  heading?: string;
  text: string;
  mentions: Mention[];
  onCorrect?: (finding: Finding, reading: Reading) => void;
}

export function MarkedPassage({ heading, text, mentions, onCorrect }: Props) {
  const [open, setOpen] = useState<{ start: number; anchor: HTMLElement }>();
  const pieces = piecesOf(text, mentions);
  const opened = pieces.find(({ start }) => start === open?.start)?.marks ?? [];
  return (
    <>
      {heading && <h3>{heading}</h3>}
      <div className="passage">
        {pieces.map(({ start, text: words, marks }) => {
          const [first] = marks;
          if (!first) return words;
          const className = classes("finding", first.reading, first.correction && "corrected");
          const title = marks.map(({ finding, reading }) => `${finding}: ${reading}`).join("; ");
          if (!onCorrect)
            return (
              <span key={start} className={className} title={title}>
                {words}
              </span>
            );
          // A button element cannot wrap across lines.
          return (
            <span
              key={start}
              className={className}
              title={title}
              role="button"
              tabIndex={0}
              aria-haspopup="dialog"
              aria-expanded={start === open?.start}
              onClick={(event) => setOpen({ start, anchor: event.currentTarget })}
              onKeyDown={(event) => {
                if (event.key !== "Enter" && event.key !== " ") return;
                event.preventDefault();
                event.currentTarget.click();
              }}
            >
              {words}
            </span>
          );
        })}
        {open && onCorrect && (
          <ReadingMenu
            key={open.start}
            mentions={opened}
            anchor={open.anchor}
            onCorrect={onCorrect}
            onClose={() => setOpen(undefined)}
          />
        )}
      </div>
    </>
  );
}
