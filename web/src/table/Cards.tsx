import type { Schema } from "../client";
import { useTable } from "./connection";
import { Meters } from "./Meters";

export function Cards({ selected, onSelect }: { selected: number; onSelect: (id: number) => void }) {
  const { view } = useTable();
  return (
    <>
      {view.scene.cards?.map((card) => (
        <button
          key={card.id}
          type="button"
          class="card"
          aria-pressed={card.id === selected}
          data-foe={card.foe}
          data-down={card.down}
          data-turn={card.id === view.scene.turn}
          onClick={() => onSelect(card.id)}
        >
          <span class="spread">
            <strong>{card.name}</strong>
            <span class="quiet">{card.state}</span>
          </span>
          {card.meters ? <Meters meters={card.meters} /> : <span class="quiet">{card.subtitle}</span>}
          <Tags card={card} awaited={view.prompts?.some((prompt) => prompt.owner === card.id)} />
        </button>
      ))}
      <dl class="notes">
        {view.scene.notes?.map((note) => (
          <div key={note.label} title={note.note}>
            <dt>{note.label}</dt> <dd>{note.value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Tags({ card, awaited }: { card: Schema<"Card">; awaited?: boolean }) {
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
