import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Schema } from "../client";

type Entry = Schema<"Entry">;
type Props = { entries: Entry[]; describe: (entry: Entry) => ComponentChildren };

/** Rows are equally high and their nodes equally wide, so the lines need no measuring. */
export function Tree({ entries, describe }: Props) {
  const [picked, setPicked] = useState<string>();
  const tiers = [...new Set(entries.map((entry) => entry.tier))];
  const rows = tiers.map((tier) => entries.filter((entry) => entry.tier === tier));
  const nodes = rows.flatMap((row, y) =>
    row.map((entry, x) => ({ entry, x: `${(100 * (x + 0.5)) / row.length}%`, y: (y + 0.5) / rows.length })),
  );
  const lines = nodes.flatMap((to) =>
    nodes.filter((from) => to.entry.after?.includes(from.entry.label)).map((from) => ({ from, to })),
  );
  const shown = entries.find((entry) => entry.label === picked);
  // A line leaves one node's edge and meets the other's, unless they share a row.
  const edge = (y: number, toward: number) => `${100 * (y + (Math.sign(toward - y) * 0.3) / rows.length)}%`;

  return (
    <>
      <div class="tree">
        <svg aria-hidden="true">
          {lines.map(({ from, to }, i) => (
            <line
              key={i}
              data-picked={[from, to].some((node) => node.entry === shown)}
              x1={from.x}
              y1={edge(from.y, to.y)}
              x2={to.x}
              y2={edge(to.y, from.y)}
            />
          ))}
        </svg>
        {rows.map((row, y) => (
          <div key={tiers[y]} data-tier={tiers[y]}>
            {row.map((entry) => (
              <button
                key={entry.label}
                type="button"
                data-state={entry.value}
                aria-label={`${entry.label}, tier ${entry.tier}, ${entry.value}`}
                aria-pressed={entry === shown}
                onClick={() => setPicked(entry.label)}
              >
                {entry.label}
              </button>
            ))}
          </div>
        ))}
      </div>
      <div class="entries branch">
        {shown ? describe(shown) : <small>Tap an ability to read it, or to take it.</small>}
      </div>
    </>
  );
}
