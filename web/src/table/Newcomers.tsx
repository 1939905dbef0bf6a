import { useState } from "preact/hooks";
import { AddFiles } from "../intake/AddFiles";
import { useTable } from "./connection";

/** The ways to get another character. */
export function Newcomers({ onBuild }: { onBuild: () => void }) {
  const { connection, view, attempt } = useTable();
  const [adding, setAdding] = useState(false);
  const free = view.gm ? [] : (view.scene.cards ?? []).filter((card) => view.free?.includes(card.id));
  return (
    <div class="chips">
      <button type="button" onClick={onBuild}>
        Build a character
      </button>
      <button type="button" onClick={() => setAdding(true)}>
        Add from files
      </button>
      {free.map((card) => (
        <button key={card.id} type="button" onClick={() => attempt(() => connection.changeSeat({ take: card.id }))}>
          Play {card.name}
        </button>
      ))}
      {adding && <AddFiles onClose={() => setAdding(false)} />}
    </div>
  );
}
