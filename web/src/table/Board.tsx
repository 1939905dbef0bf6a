import { GridMap } from "../map/GridMap";
import { Cards } from "./Cards";
import { useTable } from "./connection";
import { Log } from "./Log";
import { moment } from "./moment";
import { Prompts } from "./Prompts";

/** A shared screen, to be read from across the room. */
export function Board() {
  const { connection, view } = useTable();
  return (
    <main class="board">
      <header>
        <p class="quiet">
          {view.name} {!connection.online.value && <strong class="offline">Offline, reconnecting…</strong>}
        </p>
        <h1>{moment(view)}</h1>
        <Prompts />
      </header>
      <section class="cast" aria-label="Characters">
        <Cards />
      </section>
      {view.scene.map && <GridMap selected={view.scene.turn} />}
      <Log />
    </main>
  );
}
