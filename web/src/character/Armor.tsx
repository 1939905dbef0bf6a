import type { Schema } from "../client";
import { Reading, shareOf, Track } from "./Meters";

/** RED's hit locations, by the id of their meter, each with its outline on a figure of 60 by 80. */
const outlines: Record<string, string> = {
  "sp:head": "M22 2h16l4 5v12l-7 7H25l-7-7V7z",
  "sp:body": "M22 30h16l17 6 3 30h-9l-3-20-2 32H16l-2-32-3 20H2l3-30z",
};

/** RED's armor by location. A location fades as its SP is ablated. */
export function Armor({ card }: { card: Schema<"Card"> }) {
  const locations = Object.keys(outlines).flatMap((id) => card.meters?.find((meter) => meter.id === id) ?? []);
  if (locations.length === 0) return null;
  return (
    <section class="panel armor" aria-label="Armor">
      <svg viewBox="0 0 60 80" aria-hidden="true">
        {locations.map((meter) => (
          <path key={meter.id} d={outlines[meter.id]} fill-opacity={0.6 * shareOf(meter)} />
        ))}
      </svg>
      {locations.map((meter) => (
        <p key={meter.id}>
          <span class="caption">{meter.label}</span> <small>{meter.why || "No armor"}</small> <Reading meter={meter} />
          <Track meter={meter} />
        </p>
      ))}
    </section>
  );
}
