interface Props {
  label: string;
  placeholder: string;
  action: string;
  typed: string;
  onType: (codes: string) => void;
  onSubmit: (codes: string) => void;
}

export function CodesForm({ label, placeholder, action, typed, onType, onSubmit }: Props) {
  return (
    <form
      className="inline"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(typed);
      }}
    >
      <input
        aria-label={label}
        placeholder={placeholder}
        value={typed}
        onChange={(event) => onType(event.target.value)}
      />
      <button className="primary" disabled={!typed.trim()}>
        {action}
      </button>
    </form>
  );
}
