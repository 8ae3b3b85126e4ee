import { useEffect } from "react";
import { useModel } from "./settings/model";
import { classes } from "./ui/format";

export const pages = [
  ["diagnose", "Diagnose"],
  ["code", "Code"],
  ["icd", "ICD-10"],
  ["workup", "Work-up"],
  ["history", "History"],
  ["settings", "Settings"],
] as const;

export type PageName = (typeof pages)[number][0];

function goByKey(event: KeyboardEvent): void {
  const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select, [role=dialog]");
  if (event.key === "Escape" && event.target instanceof HTMLTextAreaElement) event.target.blur();
  const page = pages[Number(event.key) - 1];
  if (page && !isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) location.hash = `#/${page[0]}`;
}

export function Header({ current }: { current: PageName }) {
  const model = useModel();
  useEffect(() => {
    window.addEventListener("keydown", goByKey);
    return () => window.removeEventListener("keydown", goByKey);
  }, []);
  return (
    <header className="top">
      <span className="brand">
        <svg viewBox="0 0 24 24" aria-hidden>
          <rect width="24" height="24" rx="6" />
          <path d="M6 7h12M6 12h7M6 17h3" />
        </svg>
        noso
      </span>
      <nav aria-label="Pages">
        {pages.map(([name, title], index) => (
          <a
            key={name}
            href={`#/${name}`}
            aria-current={name === current ? "page" : undefined}
            aria-keyshortcuts={String(index + 1)}
          >
            {title}
          </a>
        ))}
      </nav>
      <a className={classes("model", model.isOn && "on")} href="#/settings">
        {model.name}
      </a>
    </header>
  );
}
