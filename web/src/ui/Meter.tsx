import { classes } from "./format";

export function Meter({ share, muted }: { share: number; muted?: boolean }) {
  return (
    <svg className={classes("meter", muted && "muted")} aria-hidden>
      <rect className="track" width="100%" height="100%" rx="3" />
      <rect className="fill" width={`${Math.min(1, Math.max(0, share)) * 100}%`} height="100%" rx="3" />
    </svg>
  );
}
