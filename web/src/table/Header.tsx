import { Archive, ChevronLeft, Dices, NotebookPen, Redo2, Search, Undo2 } from "lucide-preact";
import { secret } from "../client";
import { useTable } from "./connection";
import { moment } from "./moment";
import { OptionButtons } from "./OptionButtons";
import { UpgradeOffer } from "./Packs";
import { useShortcuts } from "./shortcuts";
import { useSeat } from "./useSeat";

export function Header() {
  const { connection, view, attempt, choose, send } = useTable();
  const { open } = useSeat();
  const { scene, undo, redo } = view;
  const options = scene.options ?? [];
  const yours = view.yours?.includes(scene.turn);
  const turns = options.filter((option) => option.tab === "turn");
  const [pass] = turns;
  const volley = turns.find((option) => option.id === "volley");
  useShortcuts({
    n: () => pass && choose({ option: pass }),
    f: () => volley && choose({ option: volley }),
    u: () => undo && open("undo"),
    l: () => open("search"),
  });

  return (
    <header class="bar" data-yours={yours}>
      {view.gm && (
        <a class="icon" href={`#${secret.value}`} aria-label="All campaigns">
          <ChevronLeft />
        </a>
      )}
      <div class="titles">
        <h1>{view.name}</h1>
        <p aria-live="polite">
          {!connection.online.value && <strong class="offline">Offline, reconnecting… </strong>}
          {moment(view)}
        </p>
      </div>
      <div class="controls">
        <OptionButtons options={turns.filter((option) => option.weighty)} />
        <OptionButtons options={turns.filter((option) => !option.weighty).toReversed()} primary />
        {view.gm && (
          <>
            <UpgradeOffer />
            <button type="button" onClick={() => open("scene")}>
              Scene
            </button>
            <button type="button" onClick={() => open("simulator")}>
              Simulate
            </button>
            <button type="button" onClick={() => open("invite")}>
              Invite
            </button>
            <button
              type="button"
              class="icon"
              aria-label="Campaign"
              title="Content, printing and copies"
              onClick={() => open("campaign")}
            >
              <Archive />
            </button>
          </>
        )}
        <button type="button" class="icon" aria-label="Look up" onClick={() => open("search")}>
          <Search />
        </button>
        <button type="button" class="icon" aria-label="Notes" onClick={() => open("notes")}>
          <NotebookPen />
        </button>
        <button type="button" class="icon" aria-label="Undo" disabled={!undo} onClick={() => open("undo")}>
          <Undo2 />
        </button>
        {(view.gm || redo) && (
          <button
            type="button"
            class="icon"
            aria-label="Redo"
            title={redo?.text}
            disabled={!redo}
            onClick={() => send({ line: "redo", prompt: redo?.prompt })}
          >
            <Redo2 />
          </button>
        )}
        <button
          type="button"
          class="chip"
          aria-label="Real dice"
          aria-pressed={view.real_dice}
          title="Type in your own dice, instead of Referee rolling"
          onClick={() => attempt(() => connection.changeSeat({ real_dice: !view.real_dice }))}
        >
          <Dices /> <span class="wordy">Real dice</span>
        </button>
      </div>
    </header>
  );
}
