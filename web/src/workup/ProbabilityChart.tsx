import { Card } from "../ui/Card";
import { percent } from "../ui/format";
import type { Stage } from "./stages";

const mostLines = 5;

// Those that rose highest so far, in the order in which they appeared, so that a line keeps its colour where it can.
function leaders(stages: Stage[]): string[] {
  const peaks = new Map<string, number>();
  for (const [name, share] of stages.flatMap(({ probabilities }) => Object.entries(probabilities))) {
    peaks.set(name, Math.max(share, peaks.get(name) ?? 0));
  }
  const highest = [...peaks].sort((a, b) => b[1] - a[1]).slice(0, mostLines);
  return [...peaks.keys()].filter((name) => highest.some(([each]) => each === name));
}

export function ProbabilityChart({ stages, step }: { stages: Stage[]; step: number }) {
  const known = stages.slice(0, step + 1);
  const names = leaders(known);
  const x = (index: number) => `${2 + (96 * index) / Math.max(1, stages.length - 1)}%`;
  const y = (share = 0) => `${86 - 82 * share}%`;
  // Only the first ten are told, so any other is below the last of them.
  const least = Math.min(1, ...Object.values(stages[step]?.probabilities ?? {}));
  const every = Math.ceil(stages.length / 12);
  return (
    <Card title="Probabilities" className="probabilities" aside="The engine's, after each step">
      <svg className="lines" role="img" aria-label="Probabilities after each step">
        {[0, 0.25, 0.5, 0.75, 1].map((share) => (
          <g key={share} className="grid">
            <line x2="100%" y1={y(share)} y2={y(share)} />
            <text x="-6" y={y(share)} dy="4" textAnchor="end">
              {share * 100}%
            </text>
          </g>
        ))}
        {stages.map(
          (_, index) =>
            index % every === 0 && (
              <text key={index} x={x(index)} y="98%" textAnchor="middle">
                {index}
              </text>
            ),
        )}
        {names
          .map((name, series) => (
            <g key={name} className={`series s${series}`}>
              <title>{name}</title>
              {known.map(({ probabilities }, index) => (
                <g key={index}>
                  {index > 0 && (
                    <line
                      x1={x(index - 1)}
                      y1={y(known[index - 1]?.probabilities[name])}
                      x2={x(index)}
                      y2={y(probabilities[name])}
                    />
                  )}
                  <circle cx={x(index)} cy={y(probabilities[name])} r={index === step ? 4.5 : 2.5} />
                </g>
              ))}
            </g>
          ))
          .reverse()}
      </svg>
      <ul className="key">
        {names.map((name, series) => {
          const share = stages[step]?.probabilities[name];
          return (
            <li key={name} className={`s${series}`}>
              <i />
              {name}{" "}
              <b className="figure">
                {share === undefined ? `<${Math.max(1, Math.ceil(least * 100))}%` : percent(share)}
              </b>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
