import { Hourglass, Plus, Swords, Users } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { useTable } from "./connection";
import { quote } from "./line";

/** The scenes that this seat can look at, with the GM's way to make another. */
export function SceneTabs() {
  const { connection, view, send, choose, attempt } = useTable();
  const { scene } = view;
  const tabs = useRef<HTMLDivElement>(null);
  useEffect(() => {
    tabs.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [scene.id]);
  if (!view.scenes && !view.gm) return null;
  const here = view.scenes?.find(({ id }) => id === scene.id);

  async function makeScene() {
    const option = (await connection.menu())?.find(({ id }) => id === "new scene");
    if (option) choose({ option, menu: true });
  }

  return (
    <nav class="scenes" aria-label="Scenes" data-several={Boolean(view.scenes)}>
      <div ref={tabs} class="scene-tabs">
        {(view.scenes ?? [{ id: scene.id, name: scene.name }]).map(({ id, name, party, fighting, waiting }) => (
          <button
            key={id}
            type="button"
            class="plain"
            aria-pressed={id === scene.id}
            onClick={() => id !== scene.id && send({ line: `scene ${quote(name)}` })}
          >
            <span class="clipped">{name}</span> {Boolean(party) && <Users aria-label="Player characters are here" />}
            {fighting && <Swords aria-label="A fight is on" />}
            {waiting && <Hourglass aria-label="Waiting for an answer" />}
          </button>
        ))}
      </div>
      {view.gm && (
        <button
          type="button"
          class="icon plain"
          aria-label="Add a scene"
          title="Add a scene"
          onClick={() => attempt(makeScene)}
        >
          <Plus />
        </button>
      )}
      {view.gm && here && !here.party && (
        <button type="button" onClick={() => send({ line: `party go to ${quote(here.name)}` })}>
          Bring the party here
        </button>
      )}
    </nav>
  );
}
