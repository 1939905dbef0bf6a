import type { Schema } from "../client";
import { type Plot, plotsOf } from "./plot";

type Props = { table: Schema<"Chances">; titled: boolean };

/** On a phone, many columns need smaller figures, and very many have no room for a percent sign each. */
function crowding(columns: number) {
  if (columns > 10) return "very many";
  return columns > 8 ? "many" : "few";
}

/** A table of odds as bars. It is still a table, so a screen reader can read it by rows and columns. */
export function Chart({ table, titled }: Props) {
  const [heading, ...columns] = table.rows?.[0] ?? [];
  const plots = plotsOf(table);
  // Rows of the same unit as the first are drawn too. The others are written under the bars.
  const unit = plots.find((plot) => plot.unit !== "points")?.unit;
  const row = (plot: Plot) => (
    <tr key={plot.label} data-bars={plot.unit === unit} data-unit={plot.unit}>
      <th scope="row">{plot.label}</th>
      {plot.cells.map(({ figure, size }, x) => (
        <td key={x} data-chosen={x === table.chosen}>
          <span>
            {figure}
            {plot.unit === "chance" && <small>%</small>}
          </span>
          {plot.unit === unit && <i style={{ "--size": size }} />}
        </td>
      ))}
    </tr>
  );
  return (
    <table class="odds-chart" aria-label={table.title} data-columns={crowding(columns.length)}>
      {titled && <caption>{table.title}</caption>}
      <tbody>
        {plots.filter((plot) => plot.unit === unit).map(row)}
        <tr class="odds-axis">
          <th scope="row">{heading}</th>
          {columns.map((column, x) => (
            <th key={column} scope="col" data-chosen={x === table.chosen}>
              {column}
            </th>
          ))}
        </tr>
        {plots.filter((plot) => plot.unit !== unit).map(row)}
      </tbody>
    </table>
  );
}
