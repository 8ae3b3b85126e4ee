import type { LabTrend } from "../api/types";
import { capitalized, figure } from "../ui/format";

const [width, height, margin] = [72, 24, 3];

function scaled(values: number[], length: number): number[] {
  const least = Math.min(...values);
  const spread = Math.max(...values) - least;
  return values.map((value) => margin + (spread > 0 ? (value - least) / spread : 0.5) * (length - 2 * margin));
}

export function Trend({ trend }: { trend: LabTrend }) {
  const { values, timestamps, trend_direction: direction } = trend;
  const times = timestamps.map((time) => Date.parse(time));
  const isDated = times.length === values.length && times.every(Number.isFinite);
  const xs = scaled(isDated ? times : values.map((_, index) => index), width);
  const ys = scaled(values, height).map((y) => height - y);
  const digits = new Set(values.map((value) => figure(value, 3))).size < new Set(values).size ? 5 : 3;
  const days = isDated ? [...new Set([timestamps[0], timestamps.at(-1)].map((time) => time?.slice(0, 10)))] : [];
  return (
    <span className="trend">
      <svg width={width} height={height} role="img" aria-label={`${trend.name} is ${direction}`}>
        <polyline points={xs.map((x, index) => `${x},${ys[index]}`).join(" ")} />
        {xs.map((x, index) => (
          <circle key={index} cx={x} cy={ys[index]} r="2.2" />
        ))}
      </svg>
      <small>
        {capitalized(direction)}: {values.length > 5 && "… "}
        {values
          .slice(-5)
          .map((value) => figure(value, digits))
          .join(" → ")}
        {isDated && <small>{days.join(" to ")}</small>}
      </small>
    </span>
  );
}
