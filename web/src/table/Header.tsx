import { Archive, ChevronLeft, Dices, NotebookPen, Redo2, Search, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { secret } from "../client";
import { Invite } from "../invite/Invite";
import { Simulator } from "../sim/Simulator";
import { CampaignMenu } from "./CampaignMenu";
import { useTable } from "./connection";
import { Lookup } from "./Lookup";
import { moment } from "./moment";
import { Notes } from "./Notes";
import { useNotebook } from "./notebook";
import { OptionButtons } from "./OptionButtons";
import { UpgradeOffer } from "./Packs";
import { SceneMenu } from "./SceneMenu";
import { useShortcuts } from "./shortcuts";
import { Undo } from "./Undo";

export function Header({ onBuild }: { onBuild: () => void }) {
  const { connection, view, attempt, choose, send } = useTable();
  const notebook = useNotebook();
  const [open, setOpen] = useState<"scene" | "campaign" | "invite" | "lookup" | "notes" | "simulator" | "undo">();
  const close = () => setOpen(undefined);
  const { scene, undo, redo } = view;
  const options = scene.options ?? [];
  const yours = view.yours?.includes(scene.turn);
  const turns = options.filter((option) => option.tab === "turn");
  const [pass] = turns;
  const volley = turns.find((option) => option.id === "volley");
  useShortcuts({
    n: () => pass && choose({ option: pass }),
    f: () => volley && choose({ option: volley }),
    u: () => undo && setOpen("undo"),
    l: () => setOpen("lookup"),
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
            <button type="button" onClick={() => setOpen("scene")}>
              Scene
            </button>
            <button type="button" onClick={() => setOpen("simulator")}>
              Simulate
            </button>
            <button type="button" onClick={() => setOpen("invite")}>
              Invite
            </button>
            <button
              type="button"
              class="icon"
              aria-label="Campaign"
              title="Content, printing and copies"
              onClick={() => setOpen("campaign")}
            >
              <Archive />
            </button>
          </>
        )}
        <button type="button" class="icon" aria-label="Look up" onClick={() => setOpen("lookup")}>
          <Search />
        </button>
        <button type="button" class="icon" aria-label="Notes" onClick={() => setOpen("notes")}>
          <NotebookPen />
        </button>
        <button type="button" class="icon" aria-label="Undo" disabled={!undo} onClick={() => setOpen("undo")}>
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
      {open === "scene" && <SceneMenu onBuild={onBuild} onClose={close} />}
      {open === "campaign" && <CampaignMenu onClose={close} />}
      {open === "invite" && <Invite onClose={close} />}
      {open === "simulator" && <Simulator onClose={close} />}
      {open === "notes" && <Notes notebook={notebook} onClose={close} />}
      {open === "lookup" && <Lookup onClose={close} />}
      {open === "undo" && <Undo onClose={close} />}
    </header>
  );
}
