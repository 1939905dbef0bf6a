import { Reading } from "../character/Meters";
import type { Schema } from "../client";

/** A character's numbers on one line. */
export function Meters({ meters }: { meters: Schema<"Meter">[] }) {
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
