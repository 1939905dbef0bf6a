import type { Schema } from "../client";
import { sentence } from "../ui/Problem";
import { builtSections, type Growth } from "./growth";

/** A character's main numbers, at their full values. */
export function MainNumbers({ meters, growth }: { meters: Schema<"Meter">[]; growth: Growth }) {
  return (
    <dl class="builder-numbers">
      {meters
        .filter(({ style }) => style !== "boxes")
        .map(({ id, label, max, note }) => (
          <div key={`${id} ${max}`} data-id={id} data-grown={growth.has(label)}>
            <dt>{label}</dt>
            <dd>
              <b>{max}</b> {note && <small>{note}</small>}
            </dd>
          </div>
        ))}
    </dl>
  );
}

type Props = { sheet: Schema<"Sheet">; growth?: Growth; explained?: boolean };

/** The sheet that a draft would make. Explained, it has every note, and says where each number comes from. */
export function Preview({ sheet, growth, explained }: Props) {
  const meters = (sheet.card.meters ?? []).filter(({ style }) => explained || style === "boxes");
  const entries: Schema<"Entry">[] = meters.map(({ label, max, why }) => ({ label, value: String(max), why }));
  const title = explained ? "Totals" : "Wound boxes";
  const totals = { id: "totals", title, figures: !explained, entries };
  const [first, ...rest] = builtSections(sheet);
  return (
    <div class="builder-sheet" data-explained={explained}>
      {explained &&
        sheet.warnings?.map((warning) => (
          <p key={warning} class="notice">
            {sentence(warning)}
          </p>
        ))}
      {[first, ...(entries.length > 0 ? [totals] : []), ...rest].map(
        (section) =>
          section && (
            <section key={section.id} data-figures={section.figures} data-id={section.id}>
              <h3>{section.title}</h3>
              <ul>
                {section.entries?.map(({ label, value, note, reminder, why }, i) => (
                  <li key={`${i} ${label} ${value}`} data-grown={growth?.has(label)} title={why}>
                    <span>{label}</span> <b class="number">{value}</b>
                    {(explained || !label || !value) && (note || reminder) && (
                      <small>
                        {note} {reminder}
                      </small>
                    )}
                    {explained && why && !section.figures && <small>{why}</small>}
                  </li>
                ))}
              </ul>
              {explained &&
                section.figures &&
                section.entries?.map(({ label, why }) => why && <small key={label}>{`${label}: ${why}`}</small>)}
            </section>
          ),
      )}
    </div>
  );
}
