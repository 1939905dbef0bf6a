import type { Schema } from "../client";

export function Odds({ odds }: { odds: Schema<"Odds"> }) {
  return (
    <section class="odds" aria-label="Odds">
      {odds.facts && (
        <dl>
          {odds.facts.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd class="number">{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {odds.tables?.map(({ title, rows }) => (
        <table key={title} class="number">
          <caption>{title}</caption>
          <tbody>
            {rows?.map((row, y) => (
              <tr key={y}>
                {row?.map((cell, x) =>
                  x && y ? (
                    <td key={x}>{cell}</td>
                  ) : (
                    <th key={x} scope={y ? "row" : "col"}>
                      {cell}
                    </th>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </section>
  );
}
