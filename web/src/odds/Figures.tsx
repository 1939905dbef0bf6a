import type { Schema } from "../client";
import { narrowed } from "./plot";

/** As many exact figures as fit across a phone, with their heading. */
const mostColumns = 8;

/** A table of odds with every figure as it was worked out. */
export function Figures({ table, titled }: { table: Schema<"Chances">; titled: boolean }) {
  const [headings, ...rows] = narrowed(
    (table.rows ?? []).map((row) => row ?? []),
    mostColumns,
  );
  return (
    <table class="odds-figures" aria-label={table.title}>
      {titled && <caption>{table.title}</caption>}
      <thead>
        <tr>
          {headings?.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells]) => (
          <tr key={heading}>
            <th scope="row">{heading}</th>
            {cells.map((cell, x) => (
              <td key={x}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
