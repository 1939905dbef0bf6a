import { ScrollText, User, Users } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Builder } from "../builder/Builder";
import { Dropzone } from "../intake/Dropzone";
import { Floor } from "../map/Floor";
import { tabMemory } from "../memory";
import { useAttention } from "./attention";
import { Cards } from "./Cards";
import { CommandBox } from "./CommandBox";
import { type Chosen, useTable } from "./connection";
import { FirstSteps } from "./FirstSteps";
import { Header } from "./Header";
import { Latest, Log } from "./Log";
import { Newcomers } from "./Newcomers";
import { OptionDialog } from "./OptionDialog";
import { Panels } from "./Panels";
import { Prompts, Suggestions } from "./Prompts";
import { SceneTabs } from "./SceneTabs";
import { Sheet } from "./Sheet";
import { useShortcuts } from "./shortcuts";
import { type Panel, seatContext } from "./useSeat";

const tabs = [
  ["sheet", "Sheet", User],
  ["cast", "Table", Users],
  ["log", "Log", ScrollText],
] as const;

/** The screen of the GM or a player. */
export function Seat({ chosen, onDone }: { chosen?: Chosen; onDone: () => void }) {
  const { connection, view, choose } = useTable();
  const [tab, setTab] = useState<(typeof tabs)[number][0]>("sheet");
  const [picked, setPicked] = useState(0);
  const [building, setBuilding] = useBuilding();
  const [panel, setPanel] = useState<Panel>();
  useAttention(view);

  // The sheet follows the turn for whoever runs it, until they pick another.
  const { scene } = view;
  const cards = scene.cards ?? [];
  const ownTurn = view.gm || view.yours?.includes(scene.turn) ? scene.turn : 0;
  useEffect(() => {
    if (ownTurn) setPicked(0);
  }, [ownTurn, scene.round]);
  const candidates = [picked, ownTurn, view.gm ? cards[0]?.id : view.yours?.at(-1)];
  const selected = candidates.find((id) => cards.some((card) => card.id === id && id > 0)) ?? 0;
  useEffect(() => connection.watch(selected), [connection, selected]);
  const sheet = view.sheet ?? undefined;
  const isCurrent = (sheet?.card.id ?? 0) === selected;
  const outlook = isCurrent ? sheet?.outlook : undefined;

  function select(id: number) {
    setPicked(id);
    setTab("sheet");
  }
  const step = (by: number) => () =>
    setPicked(cards.at((cards.findIndex((card) => card.id === selected) + by) % cards.length)?.id ?? 0);
  const attack = sheet?.options?.[0];
  useShortcuts({
    j: step(1),
    k: step(-1),
    a: () => attack && choose({ option: attack, character: sheet?.card.id }),
    "/": () => document.getElementById("command")?.focus(),
    "?": () => setPanel("help"),
  });

  if (building !== undefined) return <Builder character={building} onClose={() => setBuilding(undefined)} />;
  function build(character: number) {
    setPanel(undefined);
    setBuilding(character);
  }
  return (
    <seatContext.Provider value={{ selected, sheet: isCurrent ? sheet : undefined, select, open: setPanel, build }}>
      <div class="table" data-tab={tab} data-seq={isCurrent ? view.seq : undefined}>
        <Header />
        <section class="alerts" aria-label="Waiting on you">
          <Prompts />
          <Suggestions tab="roll" label="About the last roll" />
          <Suggestions tab="undisclosed" label="Secret changes" />
          <Latest />
        </section>
        <nav class="cast" aria-label="Characters">
          <SceneTabs />
          <Cards selected={selected} sightings={outlook?.sightings} onSelect={select} />
          {selected > 0 && !(view.gm && scene.round) && <Newcomers />}
          {!view.gm && (
            <small class="quiet">
              This page's address is the key to your seat. Bookmark it or add it to your home screen, since a browser
              may forget it.
            </small>
          )}
        </nav>
        {scene.map && <Floor selected={selected} sheet={sheet} onSelect={setPicked} />}
        <main class="stage">
          {selected > 0 && sheet && <Sheet sheet={sheet} onEdit={() => setBuilding(selected)} />}
          {selected === 0 && <FirstSteps />}
        </main>
        <aside class="story" aria-label="Log">
          <CommandBox />
          <Log />
        </aside>
        <nav class="tabs" aria-label="Pages">
          {tabs.map(([key, label, Icon]) => (
            <button key={key} type="button" aria-pressed={tab === key} onClick={() => setTab(key)}>
              <Icon /> {label}
            </button>
          ))}
        </nav>
        <Dropzone />
        {chosen && <OptionDialog chosen={chosen} selected={selected} outlook={outlook} onClose={onDone} />}
        <Panels panel={panel} onClose={() => setPanel((now) => (now === panel ? undefined : now))} />
      </div>
    </seatContext.Provider>
  );
}

/** Which character the builder is open on, if any, where 0 is a new one. It stays open through a reload. */
function useBuilding() {
  const key = useTable().connection.memoryKey("building");
  const [kept, setKept] = useState(() => tabMemory.get(key));
  function setBuilding(character: number | undefined) {
    const text = character?.toString() ?? "";
    tabMemory.set(key, text);
    setKept(text);
  }
  return [kept ? Number(kept) : undefined, setBuilding] as const;
}
