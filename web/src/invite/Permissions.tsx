import { useTable } from "../table/connection";
import { quote } from "../table/line";
import { useAction } from "../ui/hooks";
import { Problem } from "../ui/Problem";

/** What players may do without asking: which characters they can take, and whether they can undo. */
export function Permissions() {
  const { connection, view } = useTable();
  const play = useAction((line: string) => connection.play({ line }));
  const held = view.players?.flatMap((player) => player.characters ?? []) ?? [];
  const unplayed = view.scene.cards?.filter((card) => !card.foe && !held.includes(card.name)) ?? [];
  return (
    <>
      {unplayed.length > 0 && (
        <fieldset class="field">
          <legend>Who can be taken from the join link</legend>
          <div class="chips">
            {unplayed.map(({ id, name }) => {
              const offered = view.free?.includes(id) ?? false;
              return (
                <button
                  key={id}
                  type="button"
                  class="chip"
                  aria-pressed={offered}
                  onClick={() => play.run(`${offered ? "reserve" : "offer"} ${quote(name)}`)}
                >
                  {name}
                </button>
              );
            })}
          </div>
        </fieldset>
      )}
      <fieldset class="field">
        <legend>When a player wants to undo</legend>
        <div class="chips">
          <button
            type="button"
            class="chip"
            aria-pressed={!view.grants_undo}
            onClick={() => play.run("grant undo on request")}
          >
            Ask me
          </button>
          <button
            type="button"
            class="chip"
            aria-pressed={view.grants_undo ?? false}
            onClick={() => play.run("grant every undo")}
          >
            Always grant it
          </button>
        </div>
      </fieldset>
      <Problem error={play.error} />
    </>
  );
}
