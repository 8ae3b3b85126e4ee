import { useLayoutEffect, useRef, type KeyboardEvent } from "react";
import type { Finding, Reading } from "../api/types";
import { capitalized } from "../ui/format";
import { keyOf, readings, type Mention } from "./corrections";

interface Props {
  mentions: Mention[];
  anchor: HTMLElement;
  onCorrect: (finding: Finding, reading: Reading) => void;
  onClose: () => void;
}

const choices = Object.entries(readings) as [Reading, string][];

export function ReadingMenu({ mentions, anchor, onCorrect, onClose }: Props) {
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = menu.current;
    const frame = element?.offsetParent?.getBoundingClientRect();
    if (!element || !frame) return;
    const words = anchor.getBoundingClientRect();
    element.style.top = `${words.bottom - frame.top + 6}px`;
    element.style.left = `${Math.max(0, Math.min(words.left - frame.left, frame.width - element.offsetWidth))}px`;
    element.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }, [anchor]);

  const close = () => {
    anchor.focus();
    onClose();
  };
  const choose = (mention: Mention, reading: Reading) => {
    onCorrect(mention.correction?.original ?? mention, reading);
    close();
  };
  const chooseByKey = (mention: Mention, event: KeyboardEvent) => {
    const choice = choices[Number(event.key) - 1];
    if (choice) choose(mention, choice[0]);
  };
  return (
    <div
      ref={menu}
      className="menu"
      role="dialog"
      aria-label="Correct a finding"
      tabIndex={-1}
      onBlur={(event) => {
        if (!event.currentTarget.contains(event.relatedTarget)) onClose();
      }}
      onKeyDown={(event) => {
        if (event.key === "Escape") close();
        // A digit is not to reach the keys that change page.
        event.stopPropagation();
      }}
    >
      {mentions.map((mention) => (
        <div
          key={keyOf(mention)}
          role="group"
          aria-label={mention.finding}
          onKeyDown={(event) => chooseByKey(mention, event)}
        >
          <b>{capitalized(mention.finding)}</b>
          {choices.map(([reading, name], index) => (
            <button
              key={reading}
              type="button"
              aria-pressed={reading === mention.reading}
              onClick={() => choose(mention, reading)}
            >
              {name}
              <kbd aria-hidden>{index + 1}</kbd>
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
