import { Hourglass, Swords, Users } from "lucide-preact";
import { useTable } from "./connection";
import { quote } from "./line";

/** The scenes that this seat can look at, if there are several. */
export function SceneTabs() {
  const { view, send } = useTable();
  if (!view.scenes) return null;
  const here = view.scenes.find(({ id }) => id === view.scene.id);
  return (
    <section class="scenes stack" aria-label="Scenes">
      <div class="chips small">
        {view.scenes.map(({ id, name, party, fighting, waiting }) => (
          <button
            key={id}
            type="button"
            class="chip"
            aria-pressed={id === view.scene.id}
            onClick={() => send({ line: `scene ${quote(name)}` })}
          >
            {name} {Boolean(party) && <Users aria-label="Player characters are here" />}
            {fighting && <Swords aria-label="A fight is on" />}
            {waiting && <Hourglass aria-label="Waiting for an answer" />}
          </button>
        ))}
      </div>
      {view.gm && here && !here.party && (
        <button type="button" onClick={() => send({ line: `party go to ${quote(here.name)}` })}>
          Bring the party here
        </button>
      )}
    </section>
  );
}
