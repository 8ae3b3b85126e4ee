interface Props {
  step: number;
  last: number;
  onStep: (step: number) => void;
}

export function Stepper({ step, last, onStep }: Props) {
  const moves: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
  // The buttons are never disabled, which would drop the focus at either end.
  return (
    <div
      className="stepper"
      onKeyDown={({ key, target }) => {
        const move = moves[key];
        if (move && target instanceof HTMLButtonElement) onStep(step + move);
      }}
    >
      <button type="button" aria-disabled={step === 0} onClick={() => onStep(0)}>
        Start
      </button>
      <button type="button" aria-disabled={step === 0} onClick={() => onStep(step - 1)}>
        Back
      </button>
      <input
        type="range"
        aria-label="Step"
        min="0"
        max={last}
        value={step}
        onChange={(event) => onStep(Number(event.target.value))}
      />
      <span className="hint figure">
        {step} of {last}
      </span>
      <button type="button" aria-disabled={step === last} onClick={() => onStep(step + 1)}>
        Next
      </button>
    </div>
  );
}
