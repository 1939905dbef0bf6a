import { useState } from "preact/hooks";
import type { Schema } from "../client";
import { PortraitButton } from "../portrait";
import { sentence } from "../ui/Problem";
import { Tags } from "./Cards";
import { useTable } from "./connection";
import { ExportSheet } from "./Export";
import { Meters } from "./Meters";
import { OptionButtons } from "./OptionButtons";
import { Tree } from "./Tree";

type Props = { sheet: Schema<"Sheet">; explained?: boolean; onEdit?: () => void };

export function Sheet({ sheet, explained: always, onEdit }: Props) {
  const [asked, setAsked] = useState(false);
  const explained = always || asked;
  const { card } = sheet;
  const options = sheet.options ?? [];
  return (
    <article class="sheet stack" aria-label={card.name}>
      <header class="panel stack">
        <div class="nameplate">
          <PortraitButton card={card} />
          <h2>{card.name}</h2>
          <p class="quiet">{[card.subtitle, card.state].filter(Boolean).join(" · ")}</p>
          {!always && options.length > 0 && (
            <div class="chips small">
              <button type="button" class="chip" aria-pressed={asked} onClick={() => setAsked(!asked)}>
                Why?
              </button>
              <ExportSheet card={card} />
              {sheet.editable && (
                <button type="button" onClick={onEdit}>
                  Edit
                </button>
              )}
            </div>
          )}
        </div>
        {card.meters && <Meters meters={card.meters} explained={explained} />}
        <Tags card={card} />
        {sheet.warnings?.map((warning) => (
          <p key={warning} class="notice">
            {sentence(warning)}
          </p>
        ))}
      </header>
      {options.length > 0 && <Actions character={card.id} options={options} />}
      <div class="sections">
        {sheet.sections?.map((section) => (
          <section key={section.title} class="panel" data-figures={section.figures}>
            <h3>{section.title}</h3>
            {section.entries?.[0]?.tier ? (
              <Tree
                entries={section.entries}
                describe={(entry) => <Entry entry={entry} character={card.id} options={options} explained />}
              />
            ) : (
              <div class="entries">
                {section.entries?.map((entry, i) => (
                  <Entry key={i} entry={entry} character={card.id} options={options} explained={explained} />
                ))}
              </div>
            )}
          </section>
        ))}
      </div>
    </article>
  );
}

function Actions({ character, options }: { character: number; options: Schema<"Option">[] }) {
  const groups = [...new Set(options.map((option) => option.group))];
  const [picked, setPicked] = useState("");
  const group = groups.includes(picked) ? picked : groups[0];
  return (
    <section class="panel actions" aria-label="Actions">
      <div class="groups">
        {groups.map((name) => (
          <button key={name} type="button" aria-pressed={name === group} onClick={() => setPicked(name)}>
            {name}
          </button>
        ))}
      </div>
      <div class="chips">
        <OptionButtons options={options.filter((option) => option.group === group)} character={character} />
      </div>
    </section>
  );
}

type EntryProps = { entry: Schema<"Entry">; character: number; options: Schema<"Option">[]; explained: boolean };

function Entry({ entry, character, options, explained }: EntryProps) {
  const { choose } = useTable();
  const option = options.find(({ key }) => key === entry.option);
  const content = (
    <>
      <span class="label">{entry.label}</span>
      <b class="number">{entry.value}</b>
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
      onClick={() => choose({ option, character, preset: entry.preset })}
    >
      {content}
    </button>
  ) : (
    <div class="entry" title={entry.why}>
      {content}
    </div>
  );
}
