import { Sections } from "../character/Sections";
import { Vitals } from "../character/Vitals";
import type { Schema } from "../client";

/** A whole sheet on one page, to be read. */
export function Sheet({ sheet, explained = false }: { sheet: Schema<"Sheet">; explained?: boolean }) {
  return (
    <article class="sheet stack" aria-label={sheet.card.name}>
      <Vitals card={sheet.card} />
      {sheet.warnings?.map((warning) => (
        <p key={warning} class="notice">
          {warning}
        </p>
      ))}
      <Sections sheet={sheet} sections={sheet.sections ?? []} explained={explained} />
    </article>
  );
}
