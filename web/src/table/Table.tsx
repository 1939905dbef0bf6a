import { ScrollText, User, Users } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Builder } from "../builder/Builder";
import { api, call, type Schema } from "../client";
import { useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { Welcome } from "../ui/Welcome";
import { Cards } from "./Cards";
import { type Chosen, Connection, tableContext } from "./connection";
import { GridMap } from "./GridMap";
import { Header } from "./Header";
import { CommandBox, Latest, Log } from "./Log";
import { Newcomers } from "./Newcomers";
import { OptionDialog } from "./OptionDialog";
import { Prompts, Revisions } from "./Prompts";
import { Sheet } from "./Sheet";

export function Table({ id }: { id: string }) {
  const connection = useMemo(() => new Connection(id), [id]);
  useEffect(() => connection.follow(), [connection]);
  if (connection.shutOut.value) {
    return (
      <Welcome title="This seat is closed">
        <Problem error={connection.shutOut.value} />
      </Welcome>
    );
  }
  const view = connection.view.value;
  return view ? <Screen connection={connection} view={view} /> : <Welcome title="Connecting…">{null}</Welcome>;
}

const tabs = [
  ["sheet", "Sheet", User],
  ["cast", "Table", Users],
  ["log", "Log", ScrollText],
] as const;

function Screen({ connection, view }: { connection: Connection; view: Schema<"View"> }) {
  const [tab, setTab] = useState<(typeof tabs)[number][0]>("sheet");
  const [picked, setPicked] = useState(0);
  const [chosen, setChosen] = useState<Chosen>();
  const [building, setBuilding] = useState<number>();
  const [error, setError] = useState<Error>();
  function attempt(action: () => Promise<unknown>) {
    setError(undefined);
    action().catch(setError);
  }

  // The sheet follows the turn for whoever runs it, until they pick another.
  const { scene } = view;
  const cards = scene.cards ?? [];
  const ownTurn = view.gm || view.yours?.includes(scene.turn) ? scene.turn : 0;
  useEffect(() => {
    if (ownTurn) setPicked(0);
  }, [ownTurn, scene.round]);
  const candidates = [picked, ownTurn, view.gm ? cards[0]?.id : view.yours?.at(-1)];
  const selected = candidates.find((id) => cards.some((card) => card.id === id)) ?? 0;
  const sheet = useLoad(async () => {
    const params = connection.characterParams(selected);
    return selected
      ? call(() => api.GET("/api/v1/campaigns/{campaign}/characters/{character}", { params }))
      : undefined;
  }, [selected, view]);

  function choose(next: Chosen) {
    const { option, prompt } = next;
    setError(undefined);
    if (option.refused) setError(new Error(option.refused));
    else if (option.fields?.length || option.weighty) setChosen(next);
    else attempt(() => connection.play({ line: option.words, prompt }));
  }
  function select(id: number) {
    setPicked(id);
    setTab("sheet");
  }
  const move = sheet.data?.options?.find((option) => option.key === "Move");

  return (
    <tableContext.Provider value={{ connection, view, choose, attempt }}>
      {building === undefined ? (
        <div class="table" data-tab={tab} data-seq={sheet.fresh ? view.seq : undefined}>
          <Header />
          <div class="alerts">
            <Prompts />
            <Revisions />
            <Latest />
          </div>
          <nav class="cast" aria-label="Characters">
            <Cards selected={selected} onSelect={select} />
            {(view.gm || selected > 0) && <Newcomers onBuild={() => setBuilding(0)} />}
          </nav>
          {scene.map && (
            <div class="floor">
              <GridMap
                selected={selected}
                onToken={select}
                onSquare={move && ((square) => choose({ option: move, preset: square }))}
              />
            </div>
          )}
          <main class="stage">
            {selected > 0 && sheet.data && <Sheet sheet={sheet.data} onEdit={() => setBuilding(selected)} />}
            {selected === 0 && (
              <div class="panel stack">
                <h2>{view.gm ? "Nobody is here yet" : "You have no character yet"}</h2>
                <p>
                  {view.gm
                    ? "Build a character or add some from files. Then invite your players, and add foes from the Scene menu."
                    : "Build one, bring a file, or take one that is free."}
                </p>
                {!view.gm && <Newcomers onBuild={() => setBuilding(0)} />}
              </div>
            )}
          </main>
          <aside class="story" aria-label="Log">
            <Log />
            <CommandBox />
          </aside>
          <nav class="tabs" aria-label="Pages">
            {tabs.map(([key, label, Icon]) => (
              <button key={key} type="button" aria-pressed={tab === key} onClick={() => setTab(key)}>
                <Icon /> {label}
              </button>
            ))}
          </nav>
        </div>
      ) : (
        <Builder character={building} onClose={() => setBuilding(undefined)} />
      )}
      {chosen && <OptionDialog chosen={chosen} selected={selected} onClose={() => setChosen(undefined)} />}
      {error && (
        <button type="button" class="toast" title="Dismiss" onClick={() => setError(undefined)}>
          <Problem error={error} />
        </button>
      )}
    </tableContext.Provider>
  );
}
