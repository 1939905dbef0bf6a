import { useState } from "preact/hooks";
import type { Schema } from "../client";
import { Simulator } from "../sim/Simulator";
import { useTable } from "./connection";
import { Meters } from "./Meters";
import { OptionButtons } from "./OptionButtons";

type Card = Schema<"Card">;
type Props = { selected?: number; sightings?: Schema<"Sighting">[] | null; onSelect?: (id: number) => void };

export function Cards(props: Props) {
  const { scene, gm } = useTable().view;
  const [simulated, setSimulated] = useState<string>();
  const cards = scene.cards ?? [];
  const hidden = cards.filter((card) => card.hidden);
  const shown = cards.filter((card) => !card.hidden);
  const rank = (card: Card) => (card.foe ? 1 + Number(Boolean(card.down)) : 0);
  if (!scene.round) shown.sort((a, b) => rank(a) - rank(b)); // a fight has its own order
  const list = (some: Card[]) => some.map((card) => <CardButton key={card.id} card={card} {...props} />);
  return (
    <>
      {list(shown)}
      {[...new Set(hidden.map((card) => card.encounter))].map((name) => (
        <details key={name ?? ""} class="encounter" open={!name || !scene.round}>
          <summary>
            {name ?? (gm ? "Hidden" : "Not everyone has seen these")}{" "}
            <small>{hidden.filter((card) => card.encounter === name).length} out of sight</small>
          </summary>
          {list(hidden.filter((card) => card.encounter === name))}
          <div class="chips small">
            {name && (
              <button type="button" onClick={() => setSimulated(name)}>
                Simulate
              </button>
            )}
            <OptionButtons options={scene.options?.filter((option) => name && option.about === name) ?? []} />
          </div>
        </details>
      ))}
      {simulated && <Simulator encounter={simulated} onClose={() => setSimulated(undefined)} />}
      <dl class="notes">
        {scene.notes?.map((note) => (
          <div key={note.label + note.value} title={note.note}>
            <dt>{note.label}</dt> <dd>{note.value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function CardButton({ card, selected, sightings, onSelect }: Props & { card: Card }) {
  const { view } = useTable();
  const sighting = sightings?.find(({ id }) => id === card.id);
  const turn = card.id === view.scene.turn;
  return (
    <button
      type="button"
      class="card"
      aria-pressed={card.id === selected}
      aria-current={turn ? "step" : undefined}
      data-foe={card.foe}
      data-down={card.down}
      onClick={() => onSelect?.(card.id)}
    >
      <span class="heading">
        <strong>{card.name}</strong>
        <Tags card={{ ...card, turn: "" }} awaited={view.prompts?.some((prompt) => prompt.owner === card.id)} />
        <span class="quiet">
          {sighting && !card.down ? `${sighting.seen ? sighting.band : "Out of sight"} · ` : ""}
          {card.state}
        </span>
      </span>
      {card.meters ? <Meters meters={card.meters} /> : card.subtitle && <span class="quiet">{card.subtitle}</span>}
    </button>
  );
}

export function Tags({ card, awaited }: { card: Card; awaited?: boolean }) {
  if (!card.tags?.length && !card.turn && !awaited) return null;
  return (
    <span class="tags">
      {awaited && <span class="tag turn">Answering…</span>}
      {card.turn && <span class="tag turn">{card.turn}</span>}
      {card.tags?.map((tag) => (
        <span key={tag} class="tag">
          {tag}
        </span>
      ))}
    </span>
  );
}
