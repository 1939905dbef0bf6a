import { useState } from "preact/hooks";
import { Meters } from "../character/Meters";
import type { Schema } from "../client";
import { useTable } from "../table/connection";
import { sentence } from "../ui/Problem";
import { matches, Search } from "../ui/Search";

type Newcomer = Schema<"Newcomer">;
type Props = {
  newcomers: Newcomer[];
  wanted: boolean[];
  onWant: (said: Record<number, boolean>) => void;
  onFoe: (place: number, foe: boolean) => void;
};

const searchFrom = 8;

/** The preview: what failed, and then each character as it would come in. */
export function Arrivals({ newcomers, wanted, onWant, onFoe }: Props) {
  const { view } = useTable();
  const failures = [...new Set(newcomers.flatMap(({ failure }) => failure ?? []))];
  const read = newcomers.filter(({ card }) => card).length;
  const [typed, setTyped] = useState("");
  const search = read >= searchFrom ? typed.trim() : "";
  const found = newcomers.flatMap((newcomer, place) => {
    const { card } = newcomer;
    return card && matches(search, `${card.name} ${card.subtitle ?? ""}`) ? [{ newcomer, card, place }] : [];
  });
  const all = found.every(({ place }) => wanted[place]);
  const unseen = wanted.filter(Boolean).length - found.filter(({ place }) => wanted[place]).length;
  return (
    <>
      {failures.length > 0 && (
        <section class="problem failures" role="alert">
          <h3>Not read</h3>
          <ul>
            {failures.map((failure) => (
              <li key={failure}>{sentence(failure)}</li>
            ))}
          </ul>
        </section>
      )}
      {read > 0 && (
        <div class="spread">
          <h3>{read} read, and nothing saved yet</h3>
          {view.gm && found.length > 1 && (
            <span class="chips small">
              <button type="button" onClick={() => onWant(Object.fromEntries(found.map(({ place }) => [place, !all])))}>
                {all ? "Choose none" : "Choose all"}
                {search && " of these"}
              </button>
            </span>
          )}
        </div>
      )}
      {read >= searchFrom && <Search value={typed} among={read} onInput={setTyped} />}
      {search && (
        <p class="quiet" role="status">
          {found.length} found.{unseen > 0 && ` Still chosen, and not shown: ${unseen}.`}
        </p>
      )}
      {found.map(({ newcomer, card, place }) => (
        <Arrival
          key={place}
          newcomer={newcomer}
          card={card}
          wanted={wanted[place] === true}
          onWant={(is) => onWant({ [place]: is })}
          onFoe={(foe) => onFoe(place, foe)}
        />
      ))}
    </>
  );
}

type ArrivalProps = {
  newcomer: Newcomer;
  card: Schema<"Card">;
  wanted: boolean;
  onWant: (wanted: boolean) => void;
  onFoe: (foe: boolean) => void;
};

function Arrival({ newcomer, card, wanted, onWant, onFoe }: ArrivalProps) {
  const { view } = useTable();
  const [opened, setOpened] = useState(false);
  const sections = newcomer.sections ?? [];
  const [first, ...rest] = sections.filter((section) => !section.figures);
  return (
    <article class="arrival" aria-label={card.name} data-foe={card.foe} data-wanted={wanted}>
      <div class="spread">
        <label>
          <input
            type={view.gm ? "checkbox" : "radio"}
            aria-label={`Add ${card.name}`}
            checked={wanted}
            onChange={(event) => onWant(event.currentTarget.checked)}
          />
          <strong>{card.name}</strong>
          <span class="quiet">{card.subtitle}</span>
        </label>
        {newcomer.sided && <span class="tag">{card.side}</span>}
        {view.gm && !newcomer.sided && (
          <span class="chips small">
            <button
              type="button"
              class="chip"
              aria-label={`Foe: ${card.name}`}
              aria-pressed={card.foe}
              onClick={() => onFoe(!card.foe)}
            >
              Foe
            </button>
          </span>
        )}
      </div>
      {wanted && (
        <>
          {card.meters && <Meters meters={card.meters} />}
          {sections.map((section) => section.figures && <Facts key={section.title} section={section} />)}
          {first && <Facts section={first} titled />}
          <Remarks title="Converted by judgement" remarks={newcomer.judged} />
          <Remarks title="Not understood" remarks={newcomer.unread} grave />
          <Remarks title="Warnings" remarks={newcomer.warnings} />
          {rest.length > 0 && (
            <details onToggle={(event) => setOpened(event.currentTarget.open)}>
              <summary>{rest.map((section) => section.title).join(", ")}</summary>
              {opened && rest.map((section) => <Facts key={section.title} section={section} titled />)}
            </details>
          )}
        </>
      )}
    </article>
  );
}

function Facts({ section, titled }: { section: Schema<"Section">; titled?: boolean }) {
  return (
    <p class="readout">
      {titled && <strong>{section.title}</strong>}
      {section.entries?.map((entry, i) => (
        <span key={i}>
          <span class="quiet">{entry.label}</span> <b class="number">{entry.value}</b>
        </span>
      ))}
    </p>
  );
}

function Remarks({ title, remarks, grave }: { title: string; remarks?: string[] | null; grave?: boolean }) {
  if (!remarks?.length) return null;
  return (
    <section class={grave ? "problem" : "notice"}>
      <h3>{title}</h3>
      <ul>
        {remarks.map((remark, i) => (
          <li key={i}>{sentence(remark)}</li>
        ))}
      </ul>
    </section>
  );
}
