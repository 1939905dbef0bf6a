import { percent } from "../odds/percent";
import { type Interval, margin } from "./figures";

/** A share of the trials, with its interval. */
export function Share({ share, interval }: { share: number; interval: Interval }) {
  return (
    <span class="sim-share number" data-none={share === 0}>
      <b>{percent(share)}</b> <small>{share > 0 && margin(interval, 100)}</small>
    </span>
  );
}

export type Side = "party" | "foe" | "neither";

/** Draws shares end to end. Their figures are written beside it, so a screen reader skips it. */
export function Bar({ parts }: { parts: { share: number; side: Side; faint?: boolean }[] }) {
  return (
    <span class="sim-bar" aria-hidden="true">
      {parts.map(
        ({ share, side, faint }, i) =>
          share > 0 && <span key={i} data-side={side} data-faint={faint} style={{ width: `${100 * share}%` }} />,
      )}
    </span>
  );
}
