import type { Schema } from "../client";
import { useTable } from "../table/connection";
import { Tree } from "../table/Tree";
import { Magazine } from "./Meters";

type Sheet = Schema<"Sheet">;
type Props = { sheet: Sheet; sections: Schema<"Section">[]; explained: boolean };

/** Some of a sheet's sections. The stylesheet gives each game's own their shape, by id. */
export function Sections({ sheet, sections, explained }: Props) {
  return (
    <>
      {sections.map((section) => (
        <section key={section.id} class="panel" data-section={section.id} data-figures={section.figures}>
          <h3>{section.title}</h3>
          {section.entries?.[0]?.tier ? (
            <Tree entries={section.entries} describe={(entry) => <Entry sheet={sheet} entry={entry} explained />} />
          ) : (
            <div class="entries">
              {section.entries?.map((entry, i) => (
                <Entry key={i} sheet={sheet} entry={entry} explained={explained} />
              ))}
            </div>
          )}
        </section>
      ))}
    </>
  );
}

function Entry({ sheet, entry, explained }: { sheet: Sheet; entry: Schema<"Entry">; explained: boolean }) {
  const { choose } = useTable();
  const option = sheet.options?.find(({ key }) => key === entry.option);
  const content = (
    <>
      <span class="label">{entry.label}</span> <b class="number">{entry.value}</b>
      {entry.meter && <Magazine meter={entry.meter} />}
      {(entry.note || entry.reminder) && (
        <small class="note">
          {entry.note}{" "}
          {entry.reminder && (
            <span class="tag" title="Referee leaves this part to the table">
              Reminder
            </span>
          )}{" "}
          {entry.reminder}
        </small>
      )}
      {explained && entry.why && <small class="why">{entry.why}</small>}
    </>
  );
  return option ? (
    <button
      type="button"
      class="entry"
      title={entry.why}
      onClick={() => choose({ option, character: sheet.card.id, preset: entry.preset })}
    >
      {content}
    </button>
  ) : (
    <div class="entry" title={entry.why}>
      {content}
    </div>
  );
}
