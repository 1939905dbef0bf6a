import { useTable } from "./connection";
import { useSeat } from "./useSeat";

/** The ways to get another character. */
export function Newcomers() {
  const { connection, view, attempt } = useTable();
  const { build, open } = useSeat();
  const free = view.gm ? [] : (view.scene.cards ?? []).filter((card) => view.free?.includes(card.id));
  return (
    <div class="chips">
      <button type="button" onClick={() => build(0)}>
        Build a character
      </button>
      <button type="button" onClick={() => open("files")}>
        Add from files
      </button>
      {free.map((card) => (
        <button key={card.id} type="button" onClick={() => attempt(() => connection.changeSeat({ take: card.id }))}>
          Play {card.name}
        </button>
      ))}
    </div>
  );
}
