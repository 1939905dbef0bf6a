import type { Schema } from "../client";
import { keptFaces } from "./rolls";

const mostDrawn = 12;

/** A roll's dice, each in the shape of its kind. The highest face of a die stands out. */
export function Dice({ roll }: { roll: Schema<"Roll"> }) {
  const faces = roll.counts ? [roll.counts] : keptFaces(roll);
  if (faces.length === 0) return null;
  return (
    <span class="dice" role="img" aria-label={`d${roll.d}: ${faces.join(", ")}`}>
      {faces.slice(0, mostDrawn).map((face, i) => (
        <i
          key={i}
          class="die"
          data-sides={roll.d}
          data-face={face}
          data-best={face === roll.d}
          style={{ "--order": i }}
        />
      ))}
      {faces.length > mostDrawn && "…"}
    </span>
  );
}
