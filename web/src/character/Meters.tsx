import type { Schema } from "../client";

type Meter = Schema<"Meter">;

export const shareOf = ({ value, max }: Meter) => Math.min(1, Math.max(0, value) / Math.max(1, max));

export const barsOf = (card: Schema<"Card">) => card.meters?.filter(({ style }) => style === "bar") ?? [];

/** A bar that empties. */
export function Track({ meter }: { meter: Meter }) {
  return (
    <span class="track" data-meter={meter.id} data-low={shareOf(meter) <= 0.5}>
      <span style={{ width: `${100 * shareOf(meter)}%` }} />
    </span>
  );
}

/** A character's bars side by side, with no numbers. */
export function Tracks({ card }: { card: Schema<"Card"> }) {
  return (
    <span class="tracks">
      {barsOf(card).map((meter) => (
        <Track key={meter.id} meter={meter} />
      ))}
    </span>
  );
}

/** A mark for each of a meter's points, such as wounds taken or rounds left. */
export function Boxes({ meter }: { meter: Meter }) {
  return (
    <span class="boxes" data-meter={meter.id} role="img" aria-label={`${meter.label}: ${meter.value} of ${meter.max}`}>
      {Array.from({ length: meter.max }, (_, box) => (
        <i key={box} data-filled={box < meter.value} />
      ))}
    </span>
  );
}

/** A long belt of rounds is a bar, since its marks would be too thin to see. */
export function Magazine({ meter }: { meter: Meter }) {
  const mostMarks = 40;
  return meter.max > mostMarks ? <Track meter={meter} /> : <Boxes meter={meter} />;
}

export function Reading({ meter }: { meter: Meter }) {
  return (
    <b class="display number">
      {meter.value}
      {(meter.style === "bar" || meter.value !== meter.max) && <small>/{meter.max}</small>}
    </b>
  );
}

/** A character's numbers on one line. */
export function Meters({ meters }: { meters: Meter[] }) {
  return (
    <span class="meters">
      {meters.map((meter) => (
        <span key={meter.id}>
          <span class="caption">{meter.label}</span> <Reading meter={meter} />
        </span>
      ))}
    </span>
  );
}
