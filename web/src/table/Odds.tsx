import { ChartColumn, Table } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schema } from "../client";
import { Chart } from "../odds/Chart";
import { Figures } from "../odds/Figures";

/** The chances of a roll: its main figures, and a chart of each table, which can be swapped for the table itself. */
export function Odds({ odds }: { odds: Schema<"Odds"> }) {
  const [exact, setExact] = useState(false);
  const facts = odds.facts ?? [];
  const tables = odds.tables ?? [];
  // With a chance for each of several defenses, none is the main one.
  const chances = facts.filter(({ id }) => id === "chance");
  const main = chances.length === 1 ? chances[0] : undefined;
  const Shown = exact ? Figures : Chart;
  return (
    <section class="odds number" aria-label="Odds">
      <div class="odds-top">
        {facts.length > 0 ? (
          <dl>
            {facts.map((fact) => (
              <div key={fact.label} data-main={fact === main}>
                <dt>{fact.label}</dt>
                <dd>
                  {fact.value}
                  {fact === main && tables.length === 0 && <i style={{ "--size": odds.chance }} />}
                </dd>
              </div>
            ))}
          </dl>
        ) : (
          <p>{tables[0]?.title}</p>
        )}
        {tables.length > 0 && (
          <button
            type="button"
            class="icon plain"
            aria-label={exact ? "Show charts" : "Show exact figures"}
            title={exact ? "Show charts" : "Show exact figures"}
            onClick={() => setExact(!exact)}
          >
            {exact ? <ChartColumn /> : <Table />}
          </button>
        )}
      </div>
      {tables.map((table, i) => (
        <Shown key={table.title} table={table} titled={i > 0 || facts.length > 0} />
      ))}
    </section>
  );
}
