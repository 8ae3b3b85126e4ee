import { useRef, useState, type ReactNode } from "react";
import { useTask } from "../api/useTask";
import { classes } from "../ui/format";
import { Status } from "../ui/Status";
import { attached, type Source } from "./source";

interface Props {
  label: string;
  placeholder: string;
  action: string;
  source: Source;
  onChange: (source: Source) => void;
  onSubmit: (source: Source) => void;
  onBack?: () => void;
  children?: ReactNode; // Options
}

export function SourceForm({ label, placeholder, action, source, onChange, onSubmit, onBack, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);
  const reading = useTask();
  const isEmpty = !source.file && !source.text.trim();

  const take = (files: FileList | null) => {
    const [file, another] = files ?? [];
    if (!file) return;
    reading.start(async () => {
      if (another) throw new Error("give one file at a time");
      const next = { ...source, file: await attached(file) };
      onChange(next);
      onSubmit(next);
    });
  };
  return (
    <form
      className={classes("card source", isOver && "over")}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isEmpty) onSubmit(source);
      }}
      onKeyDown={(event) => {
        if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.currentTarget.requestSubmit();
      }}
      onDragOver={(event) => setIsOver(event.dataTransfer.types.includes("Files"))}
      onDragLeave={() => setIsOver(false)}
      onDrop={(event) => {
        setIsOver(false);
        take(event.dataTransfer.files);
      }}
    >
      {source.file ? (
        <p className="attached">
          <b>{source.file.name}</b>
          <button type="button" onClick={() => onChange({ text: source.text })}>
            Remove
          </button>
        </p>
      ) : (
        // Some browsers send what they spell-check to their maker.
        <textarea
          aria-label={label}
          placeholder={placeholder}
          rows={11}
          spellCheck={false}
          autoComplete="off"
          autoFocus={onBack !== undefined}
          value={source.text}
          onChange={(event) => onChange({ text: event.target.value })}
        />
      )}
      <Status task={reading} doing="Reading the file" />
      <div className="controls">
        {children}
        <div className="actions">
          {onBack && (
            <button type="button" onClick={onBack}>
              Back to the result
            </button>
          )}
          <button type="button" onClick={() => picker.current?.click()}>
            Open a file
          </button>
          <button className="primary" disabled={isEmpty} title="Ctrl+Enter">
            {action}
          </button>
        </div>
      </div>
      <input
        ref={picker}
        type="file"
        aria-label={`${label} file`}
        hidden
        onChange={(event) => {
          take(event.target.files);
          event.target.value = "";
        }}
      />
    </form>
  );
}
