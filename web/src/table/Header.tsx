import { Archive, ChevronLeft, Dices, NotebookPen, Redo2, Search, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { secret } from "../client";
import { Simulator } from "../sim/Simulator";
import { Dialog } from "../ui/Dialog";
import { CampaignMenu } from "./CampaignMenu";
import { useTable } from "./connection";
import { Invite } from "./Invite";
import { Lookup } from "./Lookup";
import { moment } from "./moment";
import { Notes } from "./Notes";
import { OptionButtons } from "./OptionButtons";
import { UpgradeOffer } from "./Packs";
import { SceneMenu } from "./SceneMenu";
import { useShortcuts } from "./shortcuts";

export function Header({ onBuild }: { onBuild: () => void }) {
  const { connection, view, attempt, choose, send } = useTable();
  const [open, setOpen] = useState<"scene" | "campaign" | "invite" | "lookup" | "notes" | "simulator" | "undo">();
  const close = () => setOpen(undefined);
  const { scene, undo, redo } = view;
  const options = scene.options ?? [];
  const yours = view.yours?.includes(scene.turn);
  const turns = options.filter((option) => option.group === "Turn");
  const [pass, volley] = turns;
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
        <OptionButtons options={turns.toReversed()} primary />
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
      {open === "notes" && <Notes onClose={close} />}
      {open === "lookup" && <Lookup onClose={close} />}
      {open === "undo" && <Undo onClose={close} />}
    </header>
  );
}

function Undo({ onClose }: { onClose: () => void }) {
  const { view, send } = useTable();
  const { undo } = view;
  if (!undo) return null;
  return (
    <Dialog title="Undo this?" onClose={onClose}>
      <blockquote>{undo.text}</blockquote>
      <p class="quiet">All that came of it is taken back too, and everyone sees that it was.</p>
      <button
        type="button"
        class="primary"
        autofocus
        onClick={() => {
          onClose();
          send({ line: "undo", prompt: undo.prompt });
        }}
      >
        Undo it
      </button>
    </Dialog>
  );
}
