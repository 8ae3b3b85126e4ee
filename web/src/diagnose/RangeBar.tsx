import type { LabValue } from "../api/types";

const [bandStart, bandEnd] = [30, 70];

// Every range is drawn in the same place. Outside it the scale is squeezed, so that any value fits.
function positionOf(value: number, low: number, high: number): number {
  const share = (value - low) / (high - low || 1);
  const squeezed = (beyond: number) => (26 * beyond) / (beyond + 0.65);
  if (share < 0) return bandStart - squeezed(-share);
  if (share > 1) return bandEnd + squeezed(share - 1);
  return bandStart + share * (bandEnd - bandStart);
}

export function RangeBar({ lab, earlier }: { lab: LabValue; earlier: LabValue[] }) {
  const { value, reference_low: low, reference_high: high } = lab;
  if (value === null || (low === null && high === null)) return null;
  const x = (at: number) => `${positionOf(at, low ?? 0, high ?? 2 * (low ?? 0))}%`;
  const from = low === null ? 0 : bandStart;
  const to = high === null ? 100 : bandEnd;
  return (
    <svg className="range-bar" role="img" aria-label={`${lab.name} against its range: ${lab.flag}`}>
      <rect className="track" y="4" width="100%" height="4" rx="2" />
      <rect className="band" x={`${from}%`} y="3" width={`${to - from}%`} height="6" rx="3" />
      {earlier.map(
        (each, index) =>
          each.value !== null && <circle key={index} className="earlier" cx={x(each.value)} cy="6" r="3" />,
      )}
      <circle className="now" cx={x(value)} cy="6" r="5" />
    </svg>
  );
}
