import { useState } from "react";
import type { AssignedCode, Traversal } from "../api/types";
import { Card } from "../ui/Card";
import { capitalized } from "../ui/format";

interface Props {
  run: Traversal;
  selected?: string;
  onSelect: (code: string) => void;
}

function CopyButton({ text }: { text: string }) {
  const [copied, setCopied] = useState<string>();
  // Browsers give the clipboard only to loopback and HTTPS.
  if (!window.isSecureContext) return null;
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => setCopied(text),
      () => setCopied(undefined),
    );
  return (
    <button type="button" className="link" onClick={() => void copy()}>
      {copied === text ? "Copied" : "Copy"}
    </button>
  );
}

export function CodeList({ run, selected, onSelect }: Props) {
  const row = ({ code, title }: AssignedCode, index: number, remark?: string) => (
    <li key={index}>
      <button type="button" className="code-row" aria-pressed={code === selected} onClick={() => onSelect(code)}>
        <code>{code}</code>
        <span>
          {title}
          {remark && <small>{capitalized(remark)}</small>}
        </span>
      </button>
    </li>
  );
  return (
    <Card
      title="Codes"
      className="codes"
      aside={run.codes.length > 0 && <CopyButton text={run.codes.map(({ code }) => code).join(", ")} />}
    >
      {run.codes.length === 0 && <p className="hint">Nothing in the note could be coded.</p>}
      <ol aria-label="Assigned codes">{run.codes.map((each, index) => row(each, index))}</ol>
      {run.set_aside.length > 0 && (
        <details>
          <summary>Set aside ({run.set_aside.length})</summary>
          <ul>{run.set_aside.map((each, index) => row(each, index, each.reason))}</ul>
        </details>
      )}
      <p className="hint">{run.notice}</p>
    </Card>
  );
}
