import { Select } from "../ui/Choice";
import { withCase, type OpenCase } from "./source";

export function CasePicker({ open, onPick }: { open: OpenCase; onPick: (open: OpenCase) => void }) {
  const { cases } = open.file;
  if (cases.length < 2) return null;
  const options = cases.map(({ id, error }) => [id, error ? `${id} (unreadable)` : id] as const);
  return (
    <div className="picker">
      <Select
        label={`One of ${cases.length} cases`}
        value={open.chosen.id}
        options={options}
        onChange={(id) => onPick(withCase(open, id))}
      />
    </div>
  );
}
